# The town on the screen.

header-cap = power cap { $cap }
map-you = You
map-against = vs
map-high-street = High Street { $markup }
map-leads-to = It leads to { $stops }.
map-callers = Seen here: { $names }.
map-more = [{ $key }] more

stable-reserve = { $name } (reserve)
stable-tonight = Tonight
stable-locker = Locker, { $held } of { $of }
stable-coins = Coins
stable-perks = Perks

do-left = left
do-right = right
do-left-stop = take the left stop
do-middle-stop = take the middle stop
do-right-stop = take the right stop
do-go-in = go in
do-look-closer = details
do-pass-the-row = pass this row
do-leave = leave
do-town = map
do-stable = stable

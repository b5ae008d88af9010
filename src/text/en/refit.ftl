# The draft and the refit.

## What a gadget would do for a stable. Each must fit two rows of 18 cells.
worth-chance = { $before } → { $after }
worth-without = Your chance without it: { $before }
worth-wins-bets = Wins bets by day
worth-better-odds = Better odds by day
worth-larger-bets = Larger bets by day
worth-saves-repairs = Helps with repairs
worth-pays-cash = Earns cash
worth-untold = Acts in the ring
worth-awaits-wear = Wakes up with wear
worth-awaits-wins = Grows with wins
worth-awaits-its-coin = Waits for its coin to move
worth-awaits-mending = Wakes up once mended
worth-no-help-yet = No gain as things stand
worth-no-day-left = No days are left to use it in
worth-no-match-left = No matches are left
place-on = on { $robot }
place-instead = on { $robot }, replacing { $gadget }
place-in-locker = in the locker

## The draft
draft-heading = Take one gadget. Chances are of beating { $rival }, before their refit.
draft-heading-no-odds = Take one gadget. Your next match is against { $rival }.
draft-heading-no-match = Take one gadget, or the cash.
draft-tuned = + tuned: stronger
draft-salvage = salvage: { $rival }

## The refit
refit-for-night = Build for night { $day }, against { $rival }.
refit-for-semi-final = Semi-final against { $rival }.
refit-for-final = The final, against { $rival }.
refit-night-off = You have no match tonight.
refit-no-day = No day comes first, so spend now.
refit-idle-spare = { $gadget } is in the locker, and a slot is empty.
refit-beats = { $weapon } beats { $beaten }
idea-gadgets = These robots are your stable. Gadgets make them better than they look: fit the { $count ->
    [one] one
   *[other] { $count }
} in your locker.
idea-weapons = Every robot has a weapon. Each weapon beats one other, and fights it at { $times } power.
idea-opponent = Tonight you meet { $rival }, three robots a side. Rivals refit first, so these are the gadgets to beat.
idea-ready = The night shop has more gadgets, but cash also backs bets and builds robots up in the day before the match.

## Its smaller choices
change-nothing = change nothing
change-weapon = a { $weapon } for { $robot }
change-weapons-title = Swap a weapon
change-weapon-title = { $robot }'s weapon
change-weapon-note = A new weapon stays for later matches too.
change-tune = tune it
change-tune-note = Tuning makes a gadget stronger for the rest of the season.
change-tune-title = Tune a gadget
change-tune-on = tune { $gadget } on { $robot }
change-tune-detail =
    Now: { $now }
    Tuned: { $tuned }
change-ready-title = Ready?
change-not-yet = not yet
change-fit-and-go = fit it { $place }, and go
change-go-anyway = go without it
change-team-title = Who rests tonight?
change-team-note = Three fight at night. A reserve can still earn by day.
change-sits-out = without { $robots }
change-crew-title = The crew
change-crew-note = They can mend { $points } condition a day.
change-hire = hire a hand: { $points } more a day
change-sell-title = Sell a spare
change-sell-note = A spare fetches far less than it costs.
change-sell = sell { $gadget }
change-keep-spares = keep them all
change-full-title = Your locker is full
change-full-note = Sell a spare, and { $gadget } takes its place.

## The night shop
shop-coin-usual = { $coin } is as usual
shop-coin-cheap = { $coin } is { $by } cheap
shop-coin-dear = { $coin } is { $by } dear
shop-one-each = You have bought this one.
shop-pay-from-wallet = It costs { $units } { $coin }, which you hold.
shop-pay-partly = You hold part of its { $units } { $coin }; the rest is { $outlay }.
shop-pay-in-cash = It costs { $units } { $coin }, which you buy for { $outlay }.

## On the screen
hours-day = day
hours-night = night
hours-both = always
draft-cash = take { $cash } instead
draft-fresh = pay { $price } for fresh cards
draft-cash-title = Take the cash?
draft-cash-warning = You get { $cash }, and none of these cards.
draft-fresh-title = Buy fresh cards?
draft-fresh-warning = You pay { $price }, and these cards are gone.
refit-yours = Your stable
refit-locker = Locker
refit-columns = power · condition
refit-empty = empty
refit-reserve = rests
refit-chance = your chance
refit-beats-word = beats
refit-beats-arrow = beats →
refit-facts = power { $power } · condition { $condition }
refit-wins-pairing = Its weapon beats { $robots }.
refit-loses-pairing = It is weak against { $robots }.
idea-places = Each slot shows your chance of winning tonight with the gadget there. The arrows choose a slot.
shop-heading = The night shop.
shop-title = Night shop
shop-note = Prices are in coins: a cheap coin is a cheap gadget.
shop-bought = bought
shop-too-dear = { $price }: too dear
shop-buy = buy it for { $price }
shop-hire = hire crew for { $price }
do-take-card = take it
do-next-card = next card
do-take-cash = take the cash
do-fresh-draft = buy fresh cards
do-pick-up = pick up
do-put-here = put it here
do-put-back = put it back
do-take-off = take off
do-swap-weapon = its weapon
do-all-weapons = weapons
do-tune = tune
do-name-team = who rests
do-hire-crew = hire crew
do-night-shop = night shop
do-to-stable = your stable
do-next-idea = next
do-ready = ready

# The town's stops: what the map shows of each, and its choices.

stop-kind-bookmaker = bookmaker
stop-kind-pit = pit
stop-kind-yard = yard
stop-kind-workshop = workshop
stop-kind-forge = forge
stop-kind-dealer = dealer
stop-kind-exchange = exchange
stop-kind-tournament = tournament
stop-kind-sponsor = sponsor
stop-kind-scout = scout
stop-kind-scene = scene
stop-pays-bookmaker = cash
stop-pays-pit = a gadget
stop-pays-yard = a robot
stop-pays-workshop = power
stop-pays-forge = better gadgets
stop-pays-dealer = a gadget
stop-pays-exchange = coins
stop-pays-tournament = prizes
stop-pays-sponsor = a contract
stop-pays-scout = help tonight
stop-pays-scene = a deal
high-street-prices = high street: prices { $more } higher
high-street-robots = high street: robots { $more } stronger
high-street-caps = high street: caps { $less } lower

## On the map. Each is cut to 16 characters where there is little room.

stock-bout = { $build }, pays up to { $cap }
stock-pit = { $build }, for { $gadget }
stock-contract = { $term }, for { $gain }
stock-versus = vs { $power }
stock-first-prize = 1st: { $prize }
stock-fee = entry { $fee }
stock-cap = power to { $cap }
stock-jobs = { $count ->
    [one] 1 job
   *[other] { $count } jobs
}
stock-prices = prices { $change }
stock-tune = tune
stock-fuse = fuse two
stock-coin = { $coin } { $change } from its usual price
stock-coins = coins
stock-robot = a robot
stock-power = power
stock-tonight = help tonight
stock-pin = pin the rival
stock-form = { $times } tonight
stock-favour = a favour
stock-tuning = a tuning
stock-repairs = repairs
stock-gamble-in-full = { $chance } chance of { $gain }
stock-gamble = { $gain }?

## Questions.

stop-ask-fight = Who fights whom?
stop-ask-stake = How much do you stake?
stop-ask-job = Which job?
stop-ask-power = Which robot gets the power?
stop-ask-weapon = Which robot, and which weapon?
stop-ask-first = Which gadget goes in first?
stop-ask-second = Which goes in with { $gadget }?
stop-ask-ware = What do you buy?
stop-ask-contract = Which do you sign?
stop-ask-answer = What do you do?
stop-ask-coin = Which coin?
stop-ask-sale = Which robot is for sale?
stop-ask-fitting = Where does { $gadget } go?
stop-ask-spare = Which spare do you sell?

## Choices.

stop-against = { $robot } against { $opponent }
stop-stake = Stake { $bet }
stop-other-sum = Another sum
stop-build-up = Build up { $robot }
stop-add-power = +{ $points } power, to { $power }{ $all ->
    [yes] , the cap
   *[no] , as far as your cash goes
}
stop-by-less = Build up by less
stop-weapon = Change a weapon
stop-overhaul = Overhaul
stop-hire = Hire a hand
stop-tune = Tune { $gadget }
stop-fuse = Fuse two gadgets into { $gadget }
stop-gadget-on = { $gadget }, on { $robot }
stop-gadget-spare = { $gadget }, a spare
stop-bid = Bid for { $robot }
stop-sell-robot = Sell a robot
stop-answer-offer = Answer the offer of { $offer } for { $robot }
stop-buy-coin = Buy { $coin }
stop-sell-coin = Sell { $coin }
stop-trade-coin = Buy or sell { $coin }
stop-fit-on = On { $robot }
stop-fit-instead = On { $robot }, in place of { $gadget }
stop-keep-spare = Keep it in the locker
stop-sell-spare = Sell a spare

## Facts. Each is a phrase of a list.

stop-number = { $number }
stop-power = power { $power }
stop-condition = condition { $condition }
stop-cap = pays up to { $cap }
stop-fame = { $wins ->
    [0] new to the book
   *[other] the book knows { $wins } of { $of }
}
stop-odds = { $chance } to win
stop-odds-bet = { $chance } to win, pays { $pays }
stop-odds-attempt = { $chance } to win, scores { $points }
stop-wear = wear up to { $wear }
stop-for-prize = wins { $gadget }
stop-win-gains = { $gain } on a win
stop-costs-coins = costs { $worth } of your { $coin }{ $more ->
    [yes] {" "}and { $cash }
   *[no] {""}
}
stop-to-the-cap = +{ $points } to the cap for { $cost }
stop-at-the-cap = at the cap
stop-overhaul-mends = +{ $points } condition over all your robots
stop-hand-mends = the crew mends { $points } more a day
stop-instead-of = in place of its { $weapon }
stop-beats = beats { $weapon }
stop-tune-now = now: { $line }
stop-tune-then = tuned: { $line }
stop-priced = priced at { $price }
stop-fetches = fetches { $least } to { $most }
stop-coin-price = { $price }, { $side ->
    [over] { $gap } over
    [under] { $gap } under
   *[at] at
} its usual price
stop-coin-held = yours are worth { $worth }
stop-coin-dealer = taken at { $name }{ $today ->
    [yes] , on today's map
   *[no] {""}
}
stop-locker = the locker holds { $held } of { $of }

## Notes. Each is a sentence.

stop-note-pit = There is no bet. A defeat wears your robot by { $wear } more.
stop-note-prizes = Prizes: { $prizes }.
stop-note-trophy = First place also wins { $gadget }.
stop-note-entry = { $entered ->
    [yes] Attempts
   *[no] Entry { $fee }. Attempts
} left: { $left }, at { $stake } each.
stop-note-table = { $any ->
    [yes] So far: { $rows }.
   *[no] Nobody has scored yet.
}
stop-note-workshop = You have { $left ->
    [one] 1 job
   *[other] { $left } jobs
} here. Today's cap on power is { $cap }.
stop-note-at-the-cap = { $robot } is at today's cap. Build up another robot.
stop-note-their-team = Tonight { $rival } has { $team }.
stop-note-no-tuning = None of your robots carries a gadget that is still to be tuned.
stop-note-no-pair = Fusing takes two gadgets, and you have fewer.
stop-note-dealer = Prices are in { $coin }. What you lack of it is paid in cash, at { $more } more.
stop-note-yard = You have one sealed bid, which is tried once everyone has chosen.
stop-note-garage = Your garage holds { $held } of { $of }.
stop-note-bidders = { $who ->
    [none] No other stable is a step from here.
    [all] Every other stable could come here too.
   *[some] Also a step from here: { $names }.
}
stop-note-sale = You hear an offer first. Turning it down wears the robot by { $wear }.
stop-note-rejection = Rejecting it costs { $wear } of condition.
stop-note-gadgets-go = Its gadgets go with it: { $gadgets }.
stop-note-exchange = You have { $left ->
    [one] 1 order
   *[other] { $left } orders
} here, for a fee of { $fee }.
stop-note-story = Whoever calls hears of the next story, if there is one.
stop-winter-power = Power above { $most } ends with the season (you keep more if you go up).
stop-winter-tuning = Tuning ends with the season.
stop-winter-truck = Gadgets that you can keep for next season: { $holds }.
stop-winter-money = The winter turns coins and cash into perks, or takes them.

## The form for a stake.

title-stake = { $robot } against { $opponent }
entry-stake = Stake
fact-a-win = A win
do-stake = bet

## A Career's day, its division and its ending.

time-in-actions = { $count ->
    [0] no action
    [one] 1 action
   *[other] { $count } actions
}
tonight-against = Tonight: { $name } { $chance }
chance-shift = { $before } → { $after }
reasons-power = { $power }
reasons-jammed = ({ $name } jammed)

source-book = The book
book-learning = { $all ->
    [yes] the book knows your edge until morning
   *[no] the book has learnt { $wins } of { $of }
}
bet-expected = expected { $gain }
bet-wear-tonight = wear about { $wear } · { $name } fights tonight: { $shift } unless mended
bet-wear-slight = wear about { $wear } · { $name } fights tonight, and would hardly feel it
bet-wear-spare = wear about { $wear } · { $name } sits out tonight

crew-left = crew: { $left } of { $of ->
    [one] 1 point
   *[other] { $of } points
} left today
mend-terms = The crew can mend { $points ->
    [one] 1 point
   *[other] { $points } points
} for { $cost }.
mend-shift = Your chance tonight: { $shift }.
title-mend-first = Mend the team first?
title-mend = Mend the team?
title-pass = Let one action pass?
pass-warning = It spends one of the { $left } that you have left today, and does nothing.
last-action = This is the day's last action, and the match follows.
title-end-day-early = End the day?
end-day-actions = You have { $left ->
    [one] 1 action
   *[other] { $left } actions
} left. Your rival may still build up before the match.
do-mend-first = mend first
do-go-unmended = go unmended
too-late-to-sell = An offer takes the day's last action, and would lapse at night. Ask tomorrow.
job-build-up = Build up
job-room = { $any ->
    [yes] up to +{ $room } power
   *[no] it is at the cap
}
job-a-point = from { $cost } a point
job-mend-team = Mend tonight's team
title-build-up = Build up { $name }
do-build-up = build up
entry-power = Power to add
build-up-afford = +{ $most }; the cap of { $cap } leaves room for +{ $room }
build-up-power = { $before } → { $after }
build-up-cost = { $cost }, which leaves { $left }
fact-power = Power
fact-tonight = Chance tonight
fact-team = Tonight's team
team-replaces = { $name }, at { $condition }, replaces { $other }
team-joins = { $name }, at { $condition }, joins it
offer-team = Tonight's team: { $change }.

rules-gadget-prize = { $places ->
    [one] First place also wins a gadget.
   *[other] The top { $places } also win a gadget each.
}
rules-attempt = An attempt is a bet like any other: it takes { $time }, and needs condition { $condition }.
rules-edge-scores = The more the book pays, the more a win scores, so an edge makes long odds worth taking. Bet size does not matter.
prize-gadget = You also win { $name }, for your locker: { $line }
prize-gadget-sold = You also win { $name }. Your locker is full, so it is sold for { $price }.

division-night = Night { $day }
division-semi-finals = Semi-finals
division-final = Final
form-letter = { $won ->
    [yes] W
   *[no] L
}

story-champion = ★ CHAMPION ★
story-promoted = ⇑ up to { $above }
story-finalist = Beaten in the final
story-semi-finalist = Beaten in the semi-finals
story-placed = { $place } of { $players }, outside the playoffs
story-best-robot = Your best robot
story-turning-point = The turning point
story-winner = The title
story-robot = { $name } ({ $build })
story-tribute = { $robot } won { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} by night and { $wins ->
    [one] 1 fight
   *[other] { $wins } fights
} by day.
story-upset = { $stage }: { $won ->
    [yes] you beat { $name } { $score }, with a chance of { $chance }.
   *[no] { $name } beat you { $score }; your chance was { $chance }.
}
story-title-run = { $you ->
    [yes] You were
   *[no] { $who } was
} { $place } in the table, and then won the final { $score } against { $name }.
story-star = Their star was { $robot }, of power { $power }.

## On the screen

header-night = Night { $day } of { $days }
header-before-day = Before day { $day } of { $days }
header-crew = crew { $points }
tonight-off = No match tonight
goal-title-long = ★ Reach the top { $places }, and win the final
goal-title-short = ★ top { $places } go on
do-division = division
do-mend-team = mend
do-finish-day = end day
do-pass-an-action = let one action pass
do-next-robot = robot
do-see-fixtures = fixtures
do-see-table = table
do-see-replay = replay
do-new-career = new Career

column-edge = Edge
column-expected = Expect
column-best-fight = Best
column-gadgets = Gadgets
column-in-team = Team
column-stable = Stable
column-matches = Matches
column-rounds = Rounds
column-form = Form
column-meets-next = Meets next
column-you-meet = You meet

weapons-triangle = { $one } beats { $two } beats { $three } beats { $one }: { $times }
title-weapons-and-gadgets = Weapons and gadgets
gadgets-none = No gadgets.
robot-duty = { $tonight ->
    [yes] fights tonight
   *[no] sits out tonight
}
title-tonight = Tonight: { $name }
stable-spare = spare: { $name }
book-cap = cap { $cap }
bet-suggested = suggested
bet-chosen = your choice

garage-holds = { $robots } of { $most ->
    [one] 1 bay
   *[other] { $most } bays
}
garage-cap = power cap { $cap }
garage-locker = locker: { $spares }
garage-refit-only = they move only at a refit
title-slots = Gadgets: { $fitted } of { $slots }
mend-gains = mending: { $shift } tonight
title-comes-with = It comes with
yard-ignores-gadgets = the price ignores gadgets
yard-cost-to-match = Building { $name } up to power { $power } would cost { $cost }.
yard-joins = It can earn for you at once, and you can name it for the team at the next refit.
yard-garage-full = Your garage is full. Sell a robot before you bid.
market-shop-note = The night shop's prices follow the coins.
legend-gadget-prize = comes with a gadget

page-table = Table
page-fixtures = Fixtures
table-playoffs = ★ the top { $places } after night { $day } reach the playoffs
title-stable = { $name }{ $tonight ->
    [yes] , your rival tonight
   *[no] {""}
}
title-playoffs = { $settled ->
    [yes] The playoffs
   *[no] The playoffs, as the table stands
}
nightfall-bets = { $bets ->
    [0] You placed no bets today.
   *[other] Bets won today: { $wins } of { $bets }.
}
strip-semi-final = semi
strip-final = final

hint-day-edge = The book cannot see weapons, so an edge pays. { $confirm } takes the best bet.
hint-day-book = Each win teaches the book your edge, so it pays less until morning.
hint-day-mend = Wear stays for tonight's match. { $mend } mends the team, for no action.
hint-day-to-garage = Money wins no title: robots do. Press { $key } to spend some in the Garage.
hint-day-build-up = Pick a robot and press { $build }. One action adds any amount of power.
hint-day-no-edge = No bet is worth its wear now. Try the Garage { $garage }, or end the day { $skip }.
lead-bargain = Power { $power } for { $price } is far cheaper than building.
lead-cheap-coin = { $coin } is { $gap } under its anchor, and coins drift back.
hint-day-to-yard = See the Yard { $key }.
hint-day-to-market = See the Market { $key }.
hint-day-sign-up = The top places win gadgets as well as cash. { $confirm } signs you up.
hint-day-attempt = Longer odds score more. The table at the left has the score to beat.

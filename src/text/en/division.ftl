## A Career's day, its division and its ending.

reasons-power = { $power }

title-build-up = Build up { $name }
do-build-up = build up
entry-power = Power to add
build-up-afford = +{ $most }; the cap of { $cap } leaves room for +{ $room }
build-up-power = { $before } → { $after }
build-up-cost = { $cost }, which leaves { $left }
fact-power = Power
fact-team = Tonight's team
team-replaces = { $name }, at { $condition }, replaces { $other }
team-joins = { $name }, at { $condition }, joins it
offer-team = Tonight's team: { $change }.

prize-gadget = You also win { $name }, for your locker: { $line }
prize-gadget-again = You also win another { $name }. { $merged }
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
tonight-off = No match tonight
do-division = division
do-see-fixtures = fixtures
do-see-table = table
do-see-replay = replay
do-new-career = new Career

column-gadgets = Gadgets
column-stable = Stable
column-matches = Matches
column-rounds = Rounds
column-form = Form
column-meets-next = Meets next
column-you-meet = You meet

weapons-triangle = { $one } beats { $two } beats { $three } beats { $one }: { $times }
title-weapons-and-gadgets = Weapons and gadgets
gadgets-none = No gadgets.
title-tonight = Tonight: { $name }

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
strip-semi-final = semi
strip-final = final

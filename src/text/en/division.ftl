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
bet-wear-spare = wear about { $wear } · { $name } sits out tonight

crew-left = crew: { $left } of { $of } points left today
mend-terms = The crew can mend { $points } points for { $cost }.
mend-shift = Your chance tonight: { $shift }.
title-mend-first = Mend the team first?
last-action = This is the day's last action, and the match follows.
title-end-day-early = End the day?
end-day-actions = You have { $left ->
    [one] 1 action
   *[other] { $left } actions
} left, and the match follows.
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
   *[no] { $name } beat you { $score }, though your chance was { $chance }.
}
story-title-run = { $you ->
    [yes] You
   *[no] { $who }
} finished { $place }, and won the final { $score } against { $name }.
story-star = Their star was { $robot }, of power { $power }.

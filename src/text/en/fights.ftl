## Fights: bets, the sponsor, quests and runs.

refused-own_robot = { $name } is your own robot. Challenge someone else's.
refused-wreck = { $name } is a wreck and cannot fight until it is repaired.
refused-bet_too_small = The smallest bet is { $least }.
refused-not_enough_credit = That takes { $needs } of bonus credit but you have { $has }.
refused-no_ticket = You have no free-fight ticket. Quests pay them.
refused-over_ticket = A ticket stakes at most { $most }.

event-fight = { $you ->
    [yes] {""}
   *[no] { $who }'s{" "}
}{ $name } { $won ->
    [yes] beat
   *[no] lost to
} { $opponent } at { $chance }: { $net }.
no-cash-lost = no cash lost
event-purse = Sponsor's purse: +{ $purse }.
event-quest = Quest done: { $quest }. +{ $reward }.
quest-upset = beat a robot { $target }× your power
quest-wins = win { $target ->
    [one] 1 fight
   *[other] { $target } fights
}
quest-streak = win { $target } in a row
quest-makers = beat { $target ->
    [one] 1 maker
   *[other] { $target } different makers
}
quest-worn = win at condition { $target } or less
quest-attempts = make { $target ->
    [one] 1 tournament attempt
   *[other] { $target } tournament attempts
}
reward-credit = { $credit } credit
reward-tickets = { $tickets ->
    [one] 1 ticket
   *[other] { $tickets } tickets
}

run-fights = Won { $wins } of { $fights }: { $net }.
run-repairs = Repairs cost { $cost }.
run-quests = { $quests ->
    [one] 1 quest
   *[other] { $quests } quests
} done.
stop-worn = Stopped at the condition you set.
stop-repair = Stopped for a repair. { $why }
stop-day-over = Stopped: the day is over.
stop-closed = Stopped: the tournament has closed.

your-robot = Your robot { $place } of { $count }
to-win = to win
pays-multiple = pays { $multiple }
source-sponsor = Sponsor
source-rivals = Rivals
sponsor-note = { $bouts ->
    [0] No bouts are left today. The sponsor brings new ones tomorrow.
   *[other] One try each. Win at odds inside the band, and the purse is added to your gain.
}
bare-fight-note = fair odds, but no purse or points
title-quests = Quests
funds-held = { $tickets ->
    [0] { $credit } credit
    [one] { $credit }, 1 ticket
   *[other] { $credit }, { $tickets } tickets
}
no-opponent = There is nobody to fight here. Try another list.
no-cash = You have no cash. Sell a robot or coins, or stake any credit.
only-cash = You have no bonus credit or ticket. Quests pay them.
bet-label = Bet
funds-cash = cash
funds-bonus = credit
funds-ticket = ticket
bet-afford = You can stake up to { $most }.
win-pays = a win pays { $payout }
win-purse = + { $purse } purse
win-no-purse = { $cash ->
    [yes] (no purse: outside the band)
   *[no] (no purse: not cash)
}
win-points = { $counted ->
    [yes] + { $points ->
        [one] 1 point
       *[other] { $points } points
    }
   *[no] (not counted)
}
fight-costs = wear up to { $wear }, on average { $repair } to repair · takes { $time }
title-large-bet = That is most of your cash
large-bet = You would stake { $bet } on { $robot } against { $opponent }. There is a { $chance } chance of losing it, which would leave you { $left }.
title-run = A run with { $name }
entry-fights = Fights
entry-floor = Below condition
entry-then = Then
then-repair = repair and go on
then-stop = stop
run-against = { $card ->
    [yes] whoever on the card is nearest { $odds }
    [variety] the nearest to { $odds }, new makers first
   *[no] { $name }, now at { $odds }
}
run-stakes = { $count } × { $bet } = { $total }
run-wear = about { $wear ->
    [one] 1 point
   *[other] { $wear } points
}, { $repair } to repair
run-wear-unrepaired = about { $wear ->
    [one] 1 point
   *[other] { $wear } points
}, { $loss } off its price
run-time = { $time } plus repairs; the day has { $left }
scene-title = { $bet } at { $chance }
scene-blow = { $pick ->
    [0] { $striker } lands a piston jab!
    [1] { $striker } rams { $target } into the ropes!
    [2] Sparks fly as { $striker } finds a gap in the armour.
    [3] { $striker } swings low. Something falls off { $target }.
    [4] A haymaker from { $striker } rings like a bell!
    [5] { $target } ducks, straight into the knee of { $striker }.
    [6] { $striker } headbutts. The crowd loves it.
   *[7] Oil on the floor! { $striker } takes the opening.
}
scene-finish = { $pick ->
    [0] { $striker } ends it with an uppercut!
    [1] The lights go out in { $target }!
    [2] { $target } comes apart at the rivets!
    [3] { $striker } pulls the plug!
    [4] Down goes { $target }!
    [5] { $target } is fetched with a broom!
    [6] One last clang, and { $striker } stands alone!
   *[7] { $target } blows a fuse!
}
scene-verdict = { $won ->
    [yes] ★ YOU WIN ★
   *[no] YOU LOSE
}
fact-against = Against
fact-stakes = Stakes
fact-wear = Wear

plain-quest = Quest: { $goal }, { $done ->
    [yes] done.
   *[no] for { $reward }.
}
plain-funds = Bonus credit: { $credit }. Tickets: { $tickets }.
plain-fight = Fight
plain-odds = { $chance } to win, pays { $multiple }
plain-bout = purse { $purse } on up to { $stake } at odds of { $least } to { $most }, { $suits ->
    [yes] which you meet
   *[no] which you miss
}
plain-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
plain-terms = { $robot }, condition { $condition }, against { $opponent }. Bet { $bet } ({ $funds }). { $chance } to win; { $winnings }; { $costs }.
plain-change-bet = change the bet
plain-other-opponent = another opponent
plain-change-funds = stake cash, credit or a ticket
plain-no-funds = You have none of that. Quests pay credit and tickets.
plain-run = a run of fights
plain-floor = Condition below which to repair or stop

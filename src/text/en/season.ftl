## The season: its days, standings, limits and replays.

refused-season_over = The season is over. Start the next, or a new game.
refused-outlasts_season = That takes { $needs }, and the season has only { $left } left.
refused-not_positive = The amount must be more than zero.
refused-not_enough_cash = That takes { $needs } but you have { $has }.
refused-cannot_retire = You can retire only with no robot and too little to buy one.
refused-referee_only = Only the referee may do that. Start with --referee.
refused-house_only = That step belongs to the house, and nobody can ask for it.
refused-bad_seats = Seat at least one person or program, each in a different seat from 0 to { $last }.
refused-over_limit = { $limit ->
    [stake] You capped your stake at { $cap }.
    [daily_loss] You capped today's loss at { $cap }, which leaves { $left } to stake.
   *[daily_coins] You capped today's coin purchases at { $cap }, which leaves { $left }.
}
refused-fixed_rule = A running game cannot take that change to { $key }. Keep the game's own value.
refused-unsound = This game has met a state it cannot follow. Its last save is untouched: load that.
amount-empty = Type an amount, such as 1500, { $short }, 25% or max.
amount-negative = An amount cannot be negative.
amount-decimals = Use at most { $most ->
    [one] 1 decimal
   *[other] { $most } decimals
}.
amount-too-large = That amount is too large.
amount-unreadable = That is not an amount. Try 1500, { $exact }, { $short }, 25% or max.

event-ran-out-of-time = { $you ->
        [yes] You ran out of time, so a move was made for you.
       *[no] { $who } ran out of time.
    }
event-crew-stood-in = { $you ->
    [yes] The crew played your turn.
   *[no] The crew played a turn for { $who }.
}
event-moved-in = { $who } moves to town.
event-moved-out = { $who } leaves town.
event-retired = { $you ->
    [yes] You retire.
   *[no] { $who } retires.
}
event-limit = { $now ->
    [yes] { $limit }: { $cap }, from now on.
   *[no] { $limit }: { $cap }, from tomorrow.
}
event-cash-given = The referee gives { $who } { $amount }.
event-day = Day { $day } begins.
event-champion = { $who } is champion, worth { $worth }.
event-branched = The game branches here, with fresh draws.
ordinal = { $rank }{ $ending ->
    [1] st
    [2] nd
    [3] rd
   *[other] th
}
no-limit = no limit
limit-stake = Largest stake
limit-daily_loss = Loss in a day's fights
limit-daily_coins = Coins bought in a day

undone-attempts = { $entered ->
    [yes] { $left ->
        [one] 1 attempt
       *[other] { $left } attempts
    } in the { $tournament }
   *[no] the { $tournament }, which you have not entered
}
undone-bouts = { $bouts ->
    [one] 1 sponsor bout
   *[other] { $bouts } sponsor bouts
}
caught-up = While you were away, { $ticks ->
    [one] 1 tick
   *[other] { $ticks } ticks
} went by.
stranded = You have no robot and too little to buy one. You may retire.
alarm-break = You have played for { $minutes ->
    [one] 1 minute
   *[other] { $minutes } minutes
}. This is the break you asked to be reminded of; the game is saved.
alarm-time-up = You have played the { $minutes ->
    [one] 1 minute
   *[other] { $minutes } minutes
} a day that you allowed yourself. The game is saved, and will be here tomorrow.
share-result =
    Robot Arena: { $place } of { $players } ({ $difficulty }{ $ranked ->
        [yes] {""}
       *[no] , unranked
    })
    { $line } { $worth }, skill { $skill }
share-rules-file = FILE
difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard
difficulty-expert = expert
part-fights = Fights
part-prizes = Prizes
part-dealing = Dealing
part-market = Market
part-wear = Wear
part-fees = Fees
part-other = Other
unranked-modded = other rules
unranked-refereed = refereed
unranked-branched = branched
unranked-program = program
unranked-chosen-seed = chosen seed
unranked-chosen-twist = chosen twist
unranked-repeated-daily = repeated daily
unranked-own-dice = own dice
unranked-other-seats = other seats

header-worth = worth { $worth } ({ $place } of { $players })
header-day = { $days ->
    [0] Day { $day }
   *[other] Day { $day } of { $days }
}
header-left = { $over ->
    [yes] over
   *[no] { $minutes }m left
}
goal-long = { $days ->
    [0] ★ Goal: be worth the most
   *[other] ★ Goal: be worth the most when day { $days } ends
}
goal-short = ★ richest wins
live-mode = ▶ live ×{ $speed }
stranded-hint = You have no robot and too little to buy one. Press { $key } to retire.
you = you
role-person = person
role-program = program
handover = It is { $name }'s turn.
stop-turn-passed = Stopped: the turn has passed to another player.
the-house = the house
chart-day = day { $day }
title-race = Net worth
title-luck = Luck and skill
title-if-ended = If it ended now
do-if-ended = if it ended now
column-pending-prizes = Pending prizes
column-with-prizes = Total
if-ended-note = Pending prizes are what the open tournaments would pay if they closed on their present tables.
standings-veiled = rivals are shown as of last night
ghost-gap = { $gap } { $ahead ->
    [yes] ahead of
   *[no] behind
} the ghost of { $name }
ledger-gain = Gain
ledger-skill = = skill
ledger-luck = + luck
luck-note-full = Skill counts each fight, purse and bid at its expected value. Other luck stays in it: prizes, coin prices, sale offers, and whatever you went on to earn with a lucky win.
luck-note = Skill is the gain without the luck of fights and bids. The luck of prizes and coins stays in.
legend-actual = ━ actual
legend-expected = ··· expected
title-recap = Day { $day } is over
recap-race = You are { $place }, { $gap } { $ahead ->
    [yes] ahead of
   *[no] behind
} { $name }.
recap-events = Day { $day } brings: { $events }.
recap-upgrade = New in the workshop: { $name }.
recap-last-day = This is the last day: rivals' worth stays hidden.
title-end-day = Skip ahead?
end-day-leaves = You still have today:
title-end-season = End the season?
end-season-warning = This waits out the last day, and cannot be undone.{ $undone ->
    [yes] {" "}You still have:
   *[no] {""}
}
title-retire = Retire?
retire-warning = This ends your season, and cannot be undone.
title-alarm = Your own limit
title-summary = The season is over
summary-place = { $first ->
    [yes] ★ CHAMPION ★
   *[no] { $place } of { $players }
}
summary-share = printed as you quit
limit-minutes = { $minutes ->
    [0] no limit
    [one] 1 minute
   *[other] { $minutes } minutes
}
limit-unreadable = A limit is a plain amount, or - for none.
replay-mode = { $playing ->
    [yes] ▶ replay ×{ $speed }
   *[no] ■ replay ×{ $speed }
}
replay-step = { $step }/{ $steps }
replay-swing = Biggest swing no. { $rank }: { $change }, { $cause }
swing-prize = { $count ->
    [one] a prize
   *[other] prizes
} ({ $tournaments })
swing-fight = { $won ->
    [yes] a win over
   *[no] a loss to
} { $opponent }
swing-prices = a move in the price of your coins
swing-theft = the theft of your phone
swing-order = your order in { $coin }
swing-bought = buying { $name }
swing-sold = selling { $name }
swing-workshop = work on { $name }
swing-no-deal = a failed deal for { $name }
swing-entry = an entry fee ({ $tournament })
swing-tip = the informant's fee
swing-gift = a gift of { $coin }
swing-other = the referee or a change of rules
branch-begun = This is a branch: a new, unranked save with fresh draws.
replay-no-branch = The season is over here. Step back to branch.
replay-unsound = That game's journal is damaged, so it cannot be replayed. `robot-arena verify` says where.

bot-stopped = The bot { $name } { $fault ->
    [stalled] took too long
    [flooded] never ended its turn
    [nonsense] talked nonsense
    [closed-output] closed its output
    [killed] was ended by signal { $number }
   *[exited] exited with status { $number }
}. A built-in rival takes its seat.
bot-stray-line = It had printed “{ $line }”, which is no request; logs belong on stderr.
waiting-for = Waiting for { $names }…
awaited-name = { $away ->
    [yes] { $name } (away)
   *[no] { $name }
}
awaited-more = { $count } more
waiting-for-the-tick = Waiting for the next tick…
time-left-brief = { $minutes ->
    [yes] { $count }m
   *[no] { $count }s
}
time-left = Time left: { $minutes ->
    [yes] { $count } min
   *[no] { $count } s
}.
refit-is-answered = { $name } refits after you, and will see your build.
refit-is-blind = { $name } refits now too. Neither of you sees the other's changes yet.
stop-too-late = Too late: that turn is over, so nothing was done.
stop-tick-spent = You have used this tick's time. Wait for the next.
stop-paused = PAUSED: the server cannot save. Nothing is lost, and play resumes by itself.
stranded-in-town = You have no robot and too little to buy one. The lobby offers a fresh start.
watching = Watching
do-see-matches = matches
do-next-match = next match
do-seat = next seat
replay-seen-by = As { $name } saw it.
plain-while-waiting = Press Enter to look around meanwhile.
plain-more-among-others = More: settings, limits, leaving
crew-played-turns = The crew played { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
} for you. The news tells how.
replay-sealed = Others still play on this game's seed, so it has no replay yet.
plain-meanwhile = Meanwhile
plain-other-matches = The other matches
table-left = You have left the table. The game goes on{ $seated ->
    [yes] , and your seat is kept.
   *[no] {"."}
}
bot-thinking = The bot { $name } is thinking…

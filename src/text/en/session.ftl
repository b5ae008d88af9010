## Results, shortcuts and limits

run-fights = Won { $wins } of { $fights }: { $net }.
run-repairs = Repairs cost { $cost }.
run-quests = { $quests ->
    [one] 1 quest
   *[other] { $quests } quests
} done.
run-bids = { $bids ->
    [one] 1 bid was
   *[other] { $bids } bids were
} rejected, costing { $cost }.
stop-worn = Stopped at the condition you set.
stop-repair = Stopped for a repair. { $why }
stop-day-over = Stopped: the day is over.
stop-closed = Stopped: the tournament has closed.
stop-budget = Stopped: the budget is spent.
stop-gone = Too late: that robot has left the yard.
attempt-progress = { $counted ->
    [yes] +{ $points } points.
   *[no] Not counted.
} { $tournament }: { $place } with { $score }, { $left } left.
position-mine = { $place } with { $score }
position-to-beat = beat { $score } for { $place }
undone-attempts = { $entered ->
    [yes] { $left } attempts in the { $tournament }
   *[no] the { $tournament }, which you have not entered
}
undone-bouts = { $bouts ->
    [one] 1 sponsor bout
   *[other] { $bouts } sponsor bouts
}
caught-up = While you were away, { $ticks } ticks went by.
stranded = You have no robot and too little to buy one. You may retire.
alarm-break = You have played for { $minutes } minutes. This is the break you asked to be reminded of; the game is saved.
alarm-time-up = You have played the { $minutes } minutes a day that you allowed yourself. The game is saved, and will be here tomorrow.
share-result =
    Robot Arena: { $place } of { $players } ({ $difficulty }{ $ranked ->
        [yes] {""}
       *[no] , unranked
    })
    { $line } { $worth }, skill { $skill }
    robot-arena new --seed { $seed }

difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard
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
unranked-repeated-daily = repeated daily

## Files

store-missing = There is no save at { $path }.
store-locked = { $path } is open in another game. Close that one first.
store-damaged = { $path } is damaged and cannot be read. It has not been changed.
store-newer = { $path } was written by a newer Robot Arena. Upgrade to open it.
store-exists = { $path } already exists. Choose another name.
store-too-large = { $path } is larger than the game can read.
store-bad-slot-name = A save's name may have up to 40 letters, digits, spaces, - and _.
store-no-home = There is no folder for saves. Set ROBOT_ARENA_HOME to one.
store-unreadable = { $path } cannot be read. Check its permissions.
store-unwritable = { $path } cannot be written. Check the disk's space and the folder's permissions.
save-failing = NOT SAVED: check the disk and the folder. The last save is intact; retrying.
save-recovered = The save was damaged, so its backup was opened. The damaged file is kept beside it.
save-rescued = The game was saved to { $path } instead: move that file somewhere safe.
saved-as = Saved. Continue with: robot-arena load { $save }
settings-unreadable = Using the default settings. { $problem }

## Rivals

style-all-rounder = all-rounder
style-dealer = dealer
style-trader = trader
style-grinder = grinder
style-gambler = gambler
motto-all-rounder = Does a little of everything, and most of it well.
motto-dealer = Lives at the yard: bids low, sells fast.
motto-trader = Buys coins below their anchor, and pays for tips.
motto-grinder = Enters everything and uses every attempt.
motto-gambler = Loves long odds, and bets big when behind.
remark-bought = { $who }: "{ $words }"
remark-prize = { $who }: "{ $words }"
remark-upset = { $who } lands a long shot: "{ $words }"
remark-all-rounder-bought = { $pick ->
    [0] That will do nicely.
   *[1] It was on my list.
}
remark-all-rounder-prize = { $pick ->
    [0] All according to plan.
   *[1] Preparation, mostly.
}
remark-all-rounder-upset = { $pick ->
    [0] A calculated risk.
   *[1] The format called for it.
}
remark-dealer-bought = { $pick ->
    [0] One careful owner. Me, for ten minutes.
   *[1] You snooze, you lose.
}
remark-dealer-prize = { $pick ->
    [0] Anyone want to buy a trophy?
   *[1] And the robot is for sale.
}
remark-dealer-upset = { $pick ->
    [0] Its price just went up.
   *[1] Runs like new, see?
}
remark-trader-bought = { $pick ->
    [0] Call it diversifying.
   *[1] Undervalued, plainly.
}
remark-trader-prize = { $pick ->
    [0] Straight into the market with it.
   *[1] A fine return on the fee.
}
remark-trader-upset = { $pick ->
    [0] Fat tails, darling.
   *[1] That was priced in.
}
remark-grinder-bought = { $pick ->
    [0] It'll earn its keep.
   *[1] Needs oil. Don't we all.
}
remark-grinder-prize = { $pick ->
    [0] Turn up. Fight. Repeat.
   *[1] Back to work tomorrow.
}
remark-grinder-upset = { $pick ->
    [0] Knock often enough and it opens.
   *[1] Hm. Next.
}
remark-gambler-bought = { $pick ->
    [0] It winked at me.
   *[1] This one has a lucky face.
}
remark-gambler-prize = { $pick ->
    [0] Drinks are on me!
   *[1] I felt it in my elbow.
}
remark-gambler-upset = { $pick ->
    [0] Never in doubt!
   *[1] Who's laughing now?
}

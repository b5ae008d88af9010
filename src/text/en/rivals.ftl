## The rivals, and the names in the built-in rules.

named-league = League
named-teams = Teams
named-cup = Cup
named-sprint = Sprint
named-showcase = Showcase
named-gauntlet = Gauntlet
named-sparks = Sparks
named-cogs = Cogs
named-heavy-servos = Heavy servos
named-scrap-plating = Scrap plating
named-overclock = Overclock
named-hydraulic-arms = Hydraulic arms
named-reflex-chip = Reflex chip
named-pocket-reactor = Pocket reactor
named-black-box = Black box
named-ghost-coil = Ghost coil
named-third-eye = Third eye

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

## Starting a Career, and going from one of its seasons to the next.

title-new-career = A new Career
entry-stable = Stable
entry-level = Level
about-career-seed = Any word or number gives a Career that a friend can play too, unranked. Leave it empty for a fresh one.
setup-robot = { $weapon } { $power }
setup-cash = { $cash } to start with
level-number = Level { $level }
level-with = Level { $level }: { $handicaps }
level-to-open = Win a Career at level { $level } to open level { $next }.
daily-terms = The same for everyone on { $date }. Only your first try at each is ranked.
daily-career = One season, and a final to win.
daily-classic = The original game: end its week worth the most.

season-of = season { $season } of { $seasons }
opening-in-a-line = You have { $seasons ->
    [one] 1 season
   *[other] { $seasons } seasons
} to climb to { $top } and win its final. Each season, the top of the table and the champion go up.
opening-twist = This season's twist: { $name }
opening-stakes = At stake
opening-limits = The cap on power rises day by day, from { $first } to { $cap }. A robot has { $slots ->
    [one] 1 slot
   *[other] { $slots } slots
} for gadgets.
stakes-one-season = There is only this season: reach the playoffs, and win the final.
stakes-promotion = The top of the table and the champion go up to { $above }. If one stable is both, so does the other finalist.
stakes-title = Win this division's final, and you have won the Career.
stakes-time = You have { $left ->
    [one] 1 season
   *[other] { $left } seasons
} left to win the { $top } final, so { $spare } to spare.
stakes-last-chance = { $top ->
    [yes] This is your last season.
   *[no] You have no season to spare: go up, or the Career ends.
}
table-playoffs-briefly = ★ playoff places
table-promotion = ⇑ the top of the table goes up, and so does the champion
table-promoted = ⇑ up to { $above }

interlude-verdict = { $promoted ->
    [yes] You go up to { $division }
   *[no] You stay in { $division }
} for season { $season } of { $seasons }
interlude-going-up = Going up to { $above }
interlude-promoted = { $name } ({ $right ->
    [champion] champion
    [top] top of the table
   *[finalist] finalist
})
interlude-robots = Your robots
winter-takes = No robot keeps more than { $most } power, yours or a rival's: { $losses }.
winter-loss = { $name } loses { $points }
winter-takes-nothing = None is above the winter's limit on power.
interlude-kept = What you start with
interlude-keeps = { $cash }, and the { $gadgets ->
    [one] 1 gadget
   *[other] { $gadgets } gadgets
} on the truck. Wear is mended, the book forgets, hired hands leave, and gadgets that count wins start again.

finale-career = { $won ->
    [yes] You have won the Career
   *[no] The Career is over
}
finale-daily = { $won ->
    [yes] You have won the daily challenge
   *[no] The daily challenge is over
}
finale-tomorrow = That was the season of { $date }. Each day brings another.
finale-won = You took the { $top } title in season { $season }.
finale-out-of-seasons = That was your last season, and the { $top } title is not yours.
finale-too-far = With only { $left ->
    [one] 1 season
   *[other] { $left } seasons
} left, the { $top } title is out of reach.
finale-level-open = Level { $level } is open. { $handicap }
finale-top-level = There is no higher level. Try it with another stable.
finale-no-level = This win opens no level: it takes an open level, played fairly by the built-in rules.
finale-share = To paste to a friend, and printed again as you quit:
share-whole-career = Robot Arena Career, level { $level }, { $stable }: { $won ->
    [yes] won
   *[no] ended
} in season { $season }
share-daily = Robot Arena daily Career, { $date }: { $won ->
    [yes] won
   *[no] not won
}
share-title = champion
share-promoted = promoted

do-classic = Classic
do-what-next = what follows
do-next-season = next season
do-this-season = stakes and twist

plain-choose-career = New Career: choose its stable, level, name and seed
plain-starts-with = It has { $cash }, and these weapons and powers: { $robots }.
plain-next-season = Start the next season
plain-share = The result to paste to a friend
plain-new-career = Start a new Career
plain-promotion = The top of the table and the champion go up to { $above }.

page-ladder = Seasons
manual-seasons =
    A Career climbs through { $divisions }. You have { $seasons ->
        [one] 1 season
       *[other] { $seasons } seasons
    } to win the last one's final, and it ends once too few are left. A daily challenge is a single season.
    The top of the table and the champion go up; if one stable is both, so does the other finalist. Nobody goes down. A higher division has a higher cap on power, more slots and larger sums.
    In the winter your coins are sold, and your money buys perks, which last the Career, or is lost. Only the gadgets on the truck go on, and their tuning wears off. One veteran retires, and its heir is born with a trait. No robot keeps more than { $winter } of its next division's cap. Wear is mended, and hired hands leave.
    Each season has a twist, except the first at level 1. These pages give the numbers with this season's twist and your level counted in.
    Winning a Career opens the next level, up to { $levels }. Each adds handicaps, but rivals never get better luck or secret knowledge.

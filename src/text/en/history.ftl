## A Career's history, its robots' pasts, and the collection of gadgets.

do-history = history
do-replay-season = replay the season
title-history = History: { $name }
title-trophies = Trophies
page-seasons = Seasons
page-rivals = Rivals
page-collection = Collection
page-careers = Careers
column-division = Division
column-twist = Twist
column-champion = Champion
column-honours = Honours
column-rival = Rival
column-seasons = Seasons
column-titles = Titles
column-scars = Scars
column-by-day = By day
column-level = Level
column-result = Result

history-start = Level { $level }, { $stable }
history-in-all = { $record } in all
history-season = Season { $season }, { $division }
history-when = Season { $season }, { $stage }
history-under-way = under way
history-undecided = The title is still to be won.
history-went-up = Promoted: { $names }.
history-no-replay = Season { $season } is missing from the save, or damaged, so it cannot be replayed. The Career itself is safe.
history-no-trophies = Nothing yet. Top the table, or win a final.
honour-title = champion
honour-top-of-the-table = top of table
honour-unbeaten = unbeaten
honour-promotion = went up

## Rivals

rival-quote = “{ $words }”
rival-family = Favourite gadgets: { $family }.
rival-money = Way with money: { $style }.
rival-went-up = Went up with you after season { $season }.
rival-companion = went up with you
rival-here = in your division
rival-last-seen = last seen in season { $season }
rival-record = you are { $record }

## Robots

do-rename-robot = rename
robot-rounds = rounds { $record }
robot-titles = { $count ->
    [one] 1 title
   *[other] { $count } titles
}
robot-scars = { $count ->
    [one] 1 scar
   *[other] { $count } scars
}
robot-in-the-ring = In the ring: { $record }.
robot-joined = With you since season { $first }.
robot-left = Joined in season { $first }, and left after season { $last }.
robot-legend = { $robot } { $deed }.
robot-nicknamed = A nickname! { $legend }
robot-scarred = { $count ->
    [one] { $robots } will keep a scar.
   *[other] New scars for { $robots }.
}
earned-miracle = beat a whole team as the last one standing
earned-broom = swept a whole team by itself
earned-closer = won the last round of a final
earned-giant-killer = won a round against long odds
earned-patchwork = is more weld than robot
earned-veteran = has seen it all in the ring
name-empty = Type a name of at least one character.
name-taken = Another of your robots is called { $name }. Choose a different name.

## The collection, and the hall of fame

collection-count = { $met } of { $all } met
collection-unmet = Not met yet
collection-where = Look for it in the draft, in town, and on your rivals' robots.
fame-career-won = won
fame-career-ended = { $place } in { $division }
fame-careers-order = Wins rank by level, then by fewest seasons. Daily challenges follow.
fame-no-careers = No Career has been finished yet.

## In plain mode

plain-history = History
plain-classic-games = Classic games
plain-won-lost = won { $won }, lost { $lost }
plain-your-matches = Your matches
plain-replay-season = Replay this season
plain-no-matches = No match has been played yet.
plain-rivalry = { $name }: you won { $won } and lost { $lost }
plain-rename-robot = Rename: free
plain-still-to-meet = Still to meet: { $count }.
plain-fame-career = { $rank }: { $name }, level { $level }, { $result }, { $seasons ->
    [one] 1 season
   *[other] { $seasons } seasons
}, matches { $record }

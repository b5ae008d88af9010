## A Career's history, its robots' pasts, and the collection.

do-history = history
do-replay-season = replay the season
title-history = History: { $name }
title-trophies = Trophies
page-seasons = Seasons
page-rivals = Rivals
page-collection = Collection
page-recipes = Recipes
page-feats = Feats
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
collection-where-legend = A forge makes it, from the right two gadgets.
collection-closed = Closed until the feat { $feat }: { $asks }
column-legends = Legends
column-feats = Feats
recipes-count = { $found } of { $all } found
recipe-unfound = Not found yet
recipe-of-two = Fuse { $one } with { $other }.
recipe-of-one = One of its two is { $one }.
recipe-of-none = You have met neither of its two.
feats-count = { $earned } of { $all } earned
feat-earned = Earned.
feat-not-earned = Not earned yet.
feat-best = Your best is { $best } of { $goal }.
feat-opens = It opens { $things }.
feats-earned = { $count ->
    [one] Feat
   *[other] Feats
} earned: { $feats }.
feats-open-next = From your next Career: { $things }.
opens-stable = the stable { $name }
opens-gadgets = { $count ->
    [one] 1 gadget
   *[other] { $count } gadgets
}
opens-stables = { $count ->
    [one] 1 stable
   *[other] { $count } stables
}
opens-scenes = { $count ->
    [one] 1 scene
   *[other] { $count } scenes
}
stables-to-open = Feats open { $count ->
    [one] 1 more stable.
   *[other] { $count } more stables.
}
finale-feats = { $count ->
    [0] No new feat this time.
    [one] You earned 1 feat.
   *[other] You earned { $count } feats.
}
finale-feats-opened = { $count ->
    [one] Your new feat opens
   *[other] Your { $count } new feats open
} { $things }.
finale-next-champion = This stable is your next Career's { $top } champion.
finale-near = Near: { $feat }. { $asks } { $best }
finale-nearest = Nearest feats: { $feats }.
finale-to-try = To try: { $feat }. { $asks }
rival-last-winner = The stable with which you last won a Career, built as you left it.
last-winner-says = { $cue ->
    [greeting] You taught us everything we know. Did you keep anything back?
    [gloat] Do not take it hard. It was your idea.
   *[sulk] So that is what beats it. We always wondered.
}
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
plain-closed-of-those = Closed among those: { $count }.
plain-recipes-left = Still to find: { $count }.
plain-recipe-hints = Each of these is half of one: { $gadgets }.
plain-feats-left = Feats still to earn
plain-none-there = There are none.
plain-fame-career = { $rank }: { $name }, level { $level }, { $result }, { $seasons ->
    [one] 1 season
   *[other] { $seasons } seasons
}, matches { $record }

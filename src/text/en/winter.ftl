## The winter between two seasons.

winter-heading = The winter. { $verdict }
winter-page-perks = Perks
winter-page-truck = Truck
winter-page-heir = Heir
winter-page-spring = Spring
do-to-the-winter = the winter
do-buy-perk = buy
do-pack = pack
do-unpack = leave behind
do-swap = swap
do-retire-robot = retire

title-leave-winter = Start the next season?
winter-no-way-back = The winter does not come back:
winter-unspent = { $cash } will be lost, and a perk costs { $price }
winter-room-unused = the truck has room for { $room } more

## Perks

perks-terms = You have { $cash }, and what you do not spend is lost. A perk lasts the whole Career. A winter's second costs double.
perks-sold-out = No more perks are on offer this winter. The { $cash } that you have left does not cross it.
perks-held = Your perks: { $perks }.
perk-bought = { $name } is yours. { $benefit }.

benefit-purse = Every match's purse is { $size } larger
benefit-wage = Pays { $size } each morning
benefit-starting-cash = Each season starts with { $size } more
benefit-book-cap = The book's caps on a payout are { $size } higher
benefit-slow-book = The book learns { $size } more slowly
benefit-extra-choice = { $size ->
    [one] One more choice
   *[other] { $size } more choices
} in each visit to { $stop ->
    [bookmaker] a bookmaker
    [pit] the pit
    [yard] the yard
    [workshop] a workshop
    [forge] a forge
    [dealer] a dealer
   *[exchange] the exchange
}
benefit-discount = { $size } off at { $stop ->
    [workshop] every workshop
    [forge] every forge
   *[dealer] every dealer
}
benefit-stride = In town, you can walk { $size ->
    [one] one column
   *[other] { $size } columns
} further aside
benefit-soft-pit = A defeat in the pit adds { $size } less wear
benefit-contract-cash = Contracts pay { $size } more cash
benefit-cap-ahead = Each day's cap on power is ahead by { $size } of the division's
benefit-crew = The crew mends { $size } more condition a day
benefit-dry-runs = { $size ->
    [one] One more dry run
   *[other] { $size } more dry runs
} at each refit
benefit-boosts = { $size ->
    [one] One more boost
   *[other] { $size } more boosts
} in each match, up to { $most }
benefit-form = Your team fights at { $size } in every match
benefit-cheap-redraft = Fresh cards in a draft cost { $size } less
benefit-cards = { $size ->
    [one] One more card
   *[other] { $size } more cards
} in each draft
benefit-tuned-cards = Adds { $size } to the chance that a draft's card is tuned
benefit-truck = The truck takes { $size ->
    [one] one more gadget
   *[other] { $size } more gadgets
}, this winter too
benefit-keep-tuning = { $size ->
    [one] One gadget on the truck stays
   *[other] { $size } gadgets on the truck stay
} tuned, this winter too

## The truck

truck-terms = Only what is on the truck reaches the next season.
truck-room = { $room ->
    [0] It is full: { $packed } of { $holds }.
   *[other] It has { $packed } of { $holds }, so room for { $room } more.
}
truck-untunes = Tuning wears off { $count ->
    [one] one gadget.
   *[other] { $count } gadgets.
}
truck-nothing = You have no gadget to pack.
truck-which-off = The truck is full. Which comes off for { $gadget }?
truck-state = { $packed ->
    [yes] packed
   *[no] left
}
truck-in-the-locker = locker
truck-packs = { $gadget } goes on the truck.
truck-leaves = { $gadget } stays behind.

## The heir

heir-terms = Retiring is a reward: the heir gains a lasting trait, for a little power. It keeps the gadgets. Whoever fought most retires, unless you pick another.
heir-nobody = None of your robots has fought a round, so none retires.
heir-retires = retires
heir-power = power { $power }
heir-chosen = { $veteran } retires, and { $heir } takes its place.
robot-trait = Born with { $name }: { $line }.
robot-retired = Joined in season { $first }, and retired after season { $last }, leaving { $heir }.
page-perks = Perks
column-perk = Perk
column-benefit = Benefit

named-early-riser = Early Riser
named-stubborn-streak = Stubborn Streak
named-second-wind = Second Wind
named-family-feud = Family Feud
named-thick-hide = Thick Hide
named-crowd-pleaser = Crowd Pleaser
named-good-example = Good Example
named-short-fuse = Short Fuse
named-bad-loser = Bad Loser
named-old-tricks = Old Tricks

## In plain mode

plain-winter-perks = Buy perks
plain-winter-truck = Pack the truck
plain-winter-heir = Choose who retires
plain-winter-spring = How you will start the season
plain-perk = { $name }, { $price }. { $benefit }. { $line }
plain-cargo = { $gadget }, { $state }, from { $place }: { $line }.
plain-the-locker = the locker
plain-veteran = { $name }{ $retires ->
    [yes] , who is to retire
   *[no] {""}
}: { $record }. Its heir { $heir } has { $power }. { $heritage }

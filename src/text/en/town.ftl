# The town's deals, contracts, news and hints.

## What a deal comes to. Each is a phrase of a list.

deal-nothing = nothing
deal-cash = +{ $cash }
deal-costs = costs { $cost }
deal-coins = { $worth } in { $coin } coins
deal-power = { $more ->
    [yes] +
   *[no] -
}{ $points } power
deal-condition = { $more ->
    [yes] +
   *[no] -
}{ $points } condition
deal-at-the-cap = no power, being at the cap
deal-nothing-to-mend = nothing to mend
deal-later-wear = { $mends ->
    [yes] up to +
   *[no] -
}{ $wear } condition for { $whom ->
    [team] each of the team
    [weakest] the weakest
    [most-worn] the most worn
   *[strongest] the strongest
}
deal-weapon = { $new ->
    [yes] becomes a
   *[no] stays a
} { $weapon }
deal-tune = { $gadget } is tuned
deal-fame = the book { $learns ->
    [yes] learns of
   *[no] forgets
} { $wins ->
    [one] 1 win
   *[other] { $wins } wins
} (of { $of })
deal-spare = costs your spare { $gadget }
deal-any-spare = costs a spare gadget
deal-robot = a robot of power { $power }
deal-hand = a hand for the crew, who mends { $points } a day
deal-tip = word of the market's next story
deal-shortcut = all of the next row is within reach
deal-win-bonus = +{ $cash } for a win tonight
deal-boosts = { $more ->
    [yes] +
   *[no] -
}{ $count ->
    [one] 1 boost
   *[other] { $count } boosts
} tonight
deal-form = team power { $times } tonight
deal-dry-runs = +{ $count ->
    [one] 1 dry run
   *[other] { $count } dry runs
}
deal-pin = rival may only fill empty slots
deal-if-lucky = { $chance } chance:
deal-otherwise = otherwise:

## Contracts. A short term has at most 16 characters.

contract-and-win = win the match, and { $term }
contract-win-or-lose = { $term }, even in defeat
contract-if-kept = if kept:
contract-if-broken = if broken:
contract-held = contract: { $term }
term-win = win the match
term-no-boost = spend no boost
term-every-boost = spend every boost
term-boost-first = boost in the first round
term-boost-last = boost in the last round
term-lead-weakest = lead with the weakest robot
term-lead-strongest = lead with the strongest robot
term-two-robots = lose at most one round
term-sweep = lose no round
term-full-distance = go five rounds
term-comeback = lose the first round
term-first-blood = take the first round
term-two-winners = have two robots each win a round
term-weakest-wins = take a round with the weakest robot
term-upset = take a round from under { $upset }
term-against-the-pairing = take a round with the losing weapon
term-bare-robot = field a robot with no gadget
term-worn-robot = field a robot under { $worn } condition
term-twin-weapons = field two robots with the same weapon
term-short-win = just win
term-short-no-boost = no boost
term-short-every-boost = every boost
term-short-boost-first = boost first
term-short-boost-last = boost last
term-short-lead-weakest = weakest leads
term-short-lead-strongest = strongest leads
term-short-two-robots = use two robots
term-short-sweep = lose no round
term-short-full-distance = five rounds
term-short-comeback = a comeback
term-short-first-blood = first blood
term-short-two-winners = two winners
term-short-weakest-wins = weakest wins
term-short-upset = an upset
term-short-against-the-pairing = losing weapon
term-short-bare-robot = a bare robot
term-short-worn-robot = a worn robot
term-short-twin-weapons = twin weapons

## The news.

event-pit = { $name } { $won ->
    [yes] beat
   *[no] lost to
} { $opponent } at { $chance }.
event-town-gadget = { $forged ->
    [yes] The forge made
   *[no] You won
} { $name }.
event-fitted = { $name } now carries { $gadget }.
event-paid = You paid { $cost }.
event-earned = { $from ->
    [purse] Tonight's purse:
    [wage] Today's wage:
   *[deal] You got
} { $amount }.
event-hand-joined = A hand joins the crew.
event-robot-joined = { $name }, of power { $power }, joins your garage.
event-book-learnt = { $all ->
    [yes] The book now pays fair odds on { $name }.
   *[no] The book knows { $name }: { $wins } of { $of }.
}
event-bid-sealed = Your bid of { $amount } for { $name } is sealed.
event-outbid = You lost { $name } to { $who }, and your { $amount } comes back.
event-signed = You signed with { $sponsor }.
event-contract-ended = You { $kept ->
    [yes] kept
   *[no] broke
} your contract with { $sponsor }.
event-story-heard = Word is that { $coin } will { $rises ->
    [yes] jump
   *[no] drop
} on day { $day }, after row { $row }.
event-rival-went = { $rival } went to { $stop } ({ $kind }).
moment-row = row { $number }
swing-deal = a deal in town

## Hints, one idea each.

town-hint-walking = Take one stop in each row. The next must be straight on, or one aside.
town-hint-high-street = The middle is the high street: it leads everywhere, but costs more.
town-hint-bookmaker = The book pays by power alone, until it learns your robot's tricks.
town-hint-pit = Beat a robot here and keep its gadget. A defeat wears yours badly.
town-hint-yard = Bids are sealed. The highest is tried first, and may be turned down.
town-hint-workshop = Buy power here, up to a cap that rises each day, or change a weapon.
town-hint-forge = Tune a gadget, or fuse two into a rare one. Some pairs make a legend.
town-hint-dealer = A dealer takes one coin. Cash will do, but it costs more.
town-hint-exchange = Coins drift back to their usual price, and dealers take them.
town-hint-tournament = The longer the odds, the more a win scores. Prizes come at nightfall.
town-hint-sponsor = Sign for tonight: keep the term in the ring, and the reward is yours.
town-hint-scout = The scout sells an advantage for tonight's match only.
town-hint-scene = Pick one answer, or walk on. Each does just what it says.

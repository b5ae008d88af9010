## What happened. $you is "yes" when the reader did it; $who is the doer's name.

event-retired = { $you ->
    [yes] You retire.
   *[no] { $who } retires.
}
event-limit = { $now ->
    [yes] { $limit }: { $cap }, from now on.
   *[no] { $limit }: { $cap }, from tomorrow.
}
event-cash-given = The referee gives { $who } { $amount }.
event-arrival = New at the yard: { $name }, power { $power }, { $price }.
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
event-offer = The house offers { $offer } for { $name }.
event-offer-rejected = Offer rejected: { $name } loses { $wear } of condition.
event-sold = { $you ->
    [yes] You
   *[no] { $who }
} sold { $name } for { $price }.
event-bought = { $you ->
    [yes] You
   *[no] { $who }
} bought { $name } for { $price }.
event-bid-rejected = The bid for { $name } was rejected, at a cost of { $penalty }.
event-repaired = { $name } repaired by { $points } for { $cost }.
event-upgraded = { $you ->
    [yes] You
   *[no] { $who }
} fitted { $name } with { $upgrade }: +{ $points } power.
event-delisted = { $coin } is delisted. Holdings are kept.
event-headline = { $cause }: { $coin } { $change }.
event-tip = Informant: { $coin } will { $rises ->
    [yes] jump
   *[no] drop
} on day { $day } at { $time }.
event-traded = { $you ->
    [yes] You
   *[no] { $who }
} { $bought ->
    [yes] bought
   *[no] sold
} { $units } { $coin } for { $total }.
event-sent = { $you ->
    [yes] You
   *[no] { $who }
} sent { $units } { $coin } to { $to }.
event-coins = { $you ->
    [yes] You
   *[no] { $who }
} { $gained ->
    [yes] received
   *[no] parted with
} { $units } { $coin }.
event-phone = { $you ->
    [yes] Your
   *[no] { $who }'s
} phone was stolen! { $emptied ->
    [yes] The coins went with it.
   *[no] The thief got no coins.
}
event-opened = The { $tournament } is taking entries, for { $fee }.
event-entered = { $you ->
    [yes] You
   *[no] { $who }
} entered the { $tournament } for { $fee }.
event-attempt = { $counted ->
    [yes] +{ $points } points in the { $tournament }.
   *[no] Not counted in the { $tournament }.
}
event-closed = { $tournament }: { $winner } on top, with { $score }.
event-prize = { $you ->
    [yes] You
   *[no] { $who }
} won { $prize }: { $place } prize, { $tournament }.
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

quest-upset = beat a robot { $target }× your power
quest-wins = win { $target } fights
quest-streak = win { $target } in a row
quest-makers = beat { $target } different makers
quest-worn = win at condition { $target } or less
quest-attempts = make { $target } tournament attempts
reward-credit = { $credit } credit
reward-tickets = { $tickets ->
    [one] 1 ticket
   *[other] { $tickets } tickets
}

## Headlines. A coin without its own gets the first four.

shock-up = A whale is buying
shock-down = A whale is selling
story-up = Glowing reports in the evening paper
story-down = Ugly rumours in the evening paper
shock-SNT-up = A pension fund piles in
shock-SNT-down = A founder's wallet wakes up
story-SNT-up = City hall will take taxes in Santocoin
story-SNT-down = The oldest exchange freezes withdrawals
shock-VNW-up = A film star tweets a rocket
shock-VNW-down = An influencer cashes out
story-VNW-up = A blockbuster pays its cast in Vinewood
story-VNW-down = Vinewood's famous face is arrested
shock-BAY-up = A rush for safety
shock-BAY-down = The marina calls in its loans
story-BAY-up = Every parking meter now takes Bayview
story-BAY-down = Auditors find a hole in Bayview's books
shock-DST-up = A convoy rolls in from the desert
shock-DST-down = A sandstorm buries the rigs
story-DST-up = Prospectors strike it rich out of town
story-DST-down = The desert boom turns out to be a mirage
shock-VLT-up = The lights flicker uptown
shock-VLT-down = A mild night, and power to spare
story-VLT-up = Blackout downtown
story-VLT-down = A new dam floods the grid with power
shock-OMN-up = Crows gather on the exchange
shock-OMN-down = A black cat crosses the order book
story-OMN-up = A voice on the radio says "buy"
story-OMN-down = Omen's only known miner vanishes

## The built-in rules' names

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

## Robots: the garage and the yard.

refused-unknown_robot = There is no robot { $robot }. It may have left the city.
refused-not_your_robot = { $name } is not yours. Pick one of your own robots.
refused-offer_pending = An offer of { $offer } stands on { $name }. Accept or reject it first.
refused-no_offer = There is no offer on { $name }. Ask for one first.
refused-not_for_sale = { $name } is not for sale. Bid on a robot in the yard.
refused-sold_before = You sold { $name }, so you cannot buy it back.
refused-bid_too_small = The smallest bid is { $least }.
refused-nothing_to_repair = { $name } has no wear to repair.
refused-unknown_upgrade = There is no upgrade "{ $upgrade }" in the catalogue.
refused-not_published = That upgrade ({ $upgrade }) goes on sale on day { $day }.
refused-nothing_to_upgrade = { $name } has too little power for a percentage. Use a flat upgrade.
refused-no_part = The night shop has nothing more for you today.
refused-bad_wear = Wear must be from 0 to 100.

event-arrival = New at the yard: { $name }, power { $power }, { $price }.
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

perk-purse = purses { $size } larger
perk-quest-credit = quest credit { $size } larger
perk-repair-time = repairs { $size } quicker
perk-upgrade-time = upgrades { $size } quicker
perk-offer-time = sale offers { $size } quicker
perk-bid-time = bids { $size } quicker

run-bids = { $bids ->
    [one] 1 bid was
   *[other] { $bids } bids were
} rejected, costing { $cost }.
stop-budget = Stopped: the budget is spent.
stop-gone = Too late: that robot has left the yard.

card-power = { $worn ->
    [yes] power { $effective } of { $power }
   *[no] power { $power }
}
robot-record = { $fights ->
    [0] no fights yet
   *[other] won { $wins } of { $fights }
}
no-robot = You have no robot. Bid for one at the Yard.
fact-adds = Adds to price
fact-afford = You can afford
fact-bid = Your bid
fact-budget = Budget
fact-chance = Chance
fact-condition = Condition
fact-cost = Cost
fact-if-accepted = If accepted
fact-if-rejected = If rejected
fact-price = Price
fact-takes = Takes
title-your-robots = Your robots
title-workshop = Workshop: { $name }
job-repair = Repair
job-sell = Sell to the house
job-part = Night shop: { $part }
job-condition = +{ $points } condition
job-power = +{ $points } power
job-offered = offer: { $offer }
upgrade-coming = new on day { $day }: { $name }
title-repair = Repair { $name }
entry-points = Points
repair-afford = { $points } of { $wear ->
    [one] 1 point
   *[other] { $wear } points
}
repair-adds = { $adds } ({ $net } after the cost)
title-offer = An offer for { $name }
title-ask-offer = Ask for an offer?
ask-offer-warning = An offer for { $name } takes { $time }. Turning it down wears the robot by { $wear }.
do-ask-offer = ask
offer-terms = The house offers { $offer }: { $under } under the price of { $price }. Its offers run from { $least } to { $most } under.
offer-spent = With repairs and upgrades it has cost you { $spent }: { $gain }.
offer-rejection = Rejecting costs { $wear } of condition, and a new offer takes { $time }. Until you answer, the robot can do nothing else.
title-for-sale = For sale
title-bids = What a bid gets
yard-empty = The yard is empty for now.
yard-next = new stock due in { $wait }
yard-oldest = a full shelf drops its oldest
bid-takes = each bid takes { $time }
bid-barred = you cannot bid on it now
title-bid = Bid for { $name }
entry-bid = Bid
entry-tries = Tries
entry-budget = Budget
tries-once = once
tries-until = until accepted
bid-price = { $price }; you can afford { $cash }
bid-gain = { $gain } to your net worth
bid-penalty = it costs { $penalty }
bid-budget = { $budget } of rejections allows { $bids ->
    [one] 1 bid
   *[other] { $bids } bids
}

plain-robot = { $name } by { $maker }, { $power }, condition { $condition }, price { $price }
plain-resale = Sells for about { $resale }
plain-costs = costs { $cost }
plain-adds = adds { $adds } to the price
plain-takes = takes { $time }
plain-repair = Points to repair, of { $wear }
plain-bid = Your bid, in dollars or as a percentage of the price (you have { $cash })
plain-budget = Budget for rejected bids

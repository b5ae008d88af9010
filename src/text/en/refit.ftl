# The draft and the refit.

## Where a gadget goes, and what the aids make of it
worth-chance = { $before } → { $after }
worth-without = Your chance without it: { $before }
place-on = on { $robot }
place-instead = on { $robot }, replacing { $gadget }
place-in-locker = in the locker
place-has-one = { $robots } already { $count ->
    [one] has
   *[other] have
} one, and cannot take a second.

## The draft
draft-heading = Take one gadget. Your next match is against { $rival }.
draft-heading-aided = Take one gadget. Chances are of beating { $rival }, before their refit.
draft-heading-taught = Take one. The chances against { $rival } are an aid, gone after night { $day }.
draft-heading-no-match = Take one gadget, or the cash.
draft-to-the-locker = It goes to your locker, and you fit it at your next refit.
draft-tuned = + tuned: stronger
draft-salvage = salvage: { $rival }

## What a card goes with. Each must fit three rows of 18 cells.
card-goes-with = Goes with { $partners }{ $more ->
    [0] {""}
   *[other] {" "}+{ $more }
}
card-thrives-on = Thrives on { $what }
card-feeds = Feeds gadgets that like { $what }
circumstance-boosts = boosts
circumstance-spent-boosts = an empty tank
circumstance-wear = wear
circumstance-freshness = fresh robots
circumstance-won-pairings = the better weapon
circumstance-lost-pairings = the worse weapon
circumstance-twin-weapons = twin weapons
circumstance-weakness = a weak robot
circumstance-strength = a strong robot
circumstance-entrances = entering the ring
circumstance-streaks = staying on
circumstance-fallen-mates = lost rounds
circumstance-veterans = a veteran
circumstance-day-wins = wins by day

## The refit
refit-for-the-day = A day in town comes first, and then { $rival }.
refit-for-night = Night { $day }, against { $rival }.
refit-for-semi-final = Semi-final against { $rival }.
refit-for-final = The final, against { $rival }.
refit-night-off = You have no match tonight.
refit-idle-spare = { $gadget } is in the locker, and a slot is empty.
refit-beats = { $weapon } beats { $beaten }
idea-gadgets = These robots are your stable. Gadgets make them better than they look: fit the { $count ->
    [one] one
   *[other] { $count }
} in your locker.
idea-town = Now a day in town. You refit again in the evening, and then meet { $rival }, three robots a side.
idea-grid = The grid gives your chance of round 1 for each pair: your robots down the side, theirs along the top.
idea-dry-run = { $passing ->
    [yes] The large figure is an aid, and goes after tonight. From then on only a dry run gives your chance of the match.
   *[no] A dry run gives your exact chance of the match. You have a few each refit, and can undo any change.
}

## The grid, whose title must fit 20 cells, and the states of gadgets
grid-title = round 1, no boosts
state-live = live
state-live-against = live against { $robots }
state-waiting = waits for its moment
state-jammed = jammed
state-idle = idle tonight
legend-live = live
legend-waiting = waits
legend-idle = idle

## Dry runs
dry-runs-left = dry run: { $left } left
dry-runs-spent = no dry runs left
dry-runs-earlier = before:
dry-runs-told = { $any ->
    [yes] Dry runs so far: { $results }. { $left } left.
   *[no] Dry runs left: { $left }.
}

## What the day has added to tonight
tonight-pinned = { $rival } scouted you: you may only fill empty slots from the locker.
tonight-pins = You scouted { $rival }, who may only fill empty slots.
tonight-contract = Contract: { $terms }.
tonight-form = { $own ->
    [yes] Your form: { $times }.
   *[no] Their form: { $times }.
}
tonight-boosts = Boosts: you { $own }, they { $theirs }.
tonight-win-bonus = A win pays { $bonus } more.
tonight-worn = The crew can mend no more today. Still worn: { $robots }.

## Smaller choices
change-onto-title = Who gets { $gadget }?
change-ready-title = Ready?
change-not-yet = not yet
change-fit-and-go = fit it { $place }, and go
change-go-anyway = go without it
change-team-title = Who rests tonight?
change-team-note = Three fight at night. A reserve can still earn by day.
change-sits-out = without { $robots }
change-sell-title = Sell a spare
change-sell-note = A spare fetches far less than it costs.
change-sell = sell { $gadget }
change-keep-spares = keep them all
change-full-title = Your locker is full
change-full-note = Sell a spare, and { $gadget } takes its place.

## On the screen
hours-day = day
hours-night = night
hours-both = always
draft-cash = take { $cash } instead
draft-fresh = pay { $price } for fresh cards
draft-cash-title = Take the cash?
draft-cash-warning = You get { $cash }, and none of these cards.
draft-fresh-title = Buy fresh cards?
draft-fresh-warning = You pay { $price }, and these cards are gone.
refit-yours = Your stable
refit-locker = Locker
refit-columns = power · condition
refit-empty = empty
refit-reserve = rests
refit-chance = chance of the match
refit-untried = not tried
refit-beats-word = beats
refit-facts = power { $power } · condition { $condition }
refit-wins-pairing = Its weapon beats { $robots }.
refit-loses-pairing = It is weak against { $robots }.
idea-places = The arrows choose a slot. For your first two nights, each shows your chance of the match with the gadget there.
do-take-card = take it
do-next-card = next card
do-take-cash = take the cash
do-fresh-draft = buy fresh cards
do-pick-up = pick up
do-put-here = put it here
do-put-back = put it back
do-take-off = take off
do-name-team = who rests
do-dry-run = dry run
do-ready = ready

## In plain mode
plain-gadgets = Gadgets: fit or move
plain-read-grid = Grid: each robot against each of theirs
plain-dry-run = Dry run: the chance of the match
plain-undo = Undo the last change
plain-change-undone = The last change is undone.
plain-dry-run-gave = A dry run gave { $chance }.
plain-dry-run-stands = Nothing has changed since the last dry run, so none is spent.
plain-grid = Your chances in round 1, with no boosts.
plain-grid-row = { $robot }: { $chances }.
plain-gadget-state = { $gadget } on { $robot }: { $state }.
plain-with-trait = and the trait { $name }
plain-as-it-is = Your chance of the match is { $chance }.
plain-no-spare = Your locker is empty.
plain-aids-pass = The chance of the match is an aid, which goes after night { $day }.
plain-hint-refit = Hint: 1 fits the gadgets in your locker. When you are done, 8 starts the day.
plain-hint-grid = Hint: weapons and live gadgets move these chances, and 2 reads them again. 8 starts the match.
plain-hint-dry-run = Hint: 3 is a dry run, which gives your exact chance of the match. You have a few each refit, and 4 undoes a change.

## The setting
setting-aids = Career aids (unranked)
settings-aids = The aids show the chance of the match before each choice, and suggest moves. A Career that is opened with them on is unranked for good.
unranked-aided = aids

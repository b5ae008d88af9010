# Why something cannot be done in town, at the refit or in the winter.

refused-unknown_stop = There is no stop { $stop }. Today's are 1 to { $last }.
refused-wrong_row = Stop { $stop } is not in this row. Choose one in row { $row }.
refused-out_of_reach = Stop { $stop } is too far from stop { $from }. Go straight on, or one aside.
refused-already_visited = You have taken stop { $stop }, and a row gives only one. Leave, and go on to the next.
refused-not_at_a_stop = You are not at a stop. Visit one, or wait to pass this row.
refused-wrong_stop = That is done at { $belongs ->
    [bookmaker] a bookmaker's
    [pit] the pit
    [yard] the yard
    [workshop] a workshop
    [forge] the forge
    [dealer] a dealer's
    [exchange] the exchange
    [tournament] a tournament
    [sponsor] a sponsor's
   *[scene] a scene or the scout's
}. Visit that stop first.
refused-no_choices_left = You have had this visit's { $allowed ->
    [one] one choice
   *[other] { $allowed } choices
}. Leave, and walk on.
refused-not_at_this_stop = { $name } is not at this stop. Choose one of the robots here.
refused-already_fought = You have fought { $name } today. Choose another.
refused-stake_is_fixed = An attempt is for points, and its stake is { $stake }. Bet just that.
refused-already_bid = Your one bid is sealed. Leave, and it is tried once everyone has chosen.
refused-no_mould = This forge has no mould today. Tune a gadget instead.
refused-not_gained_here = By day only a gadget gained at this stop can be fitted. Fit { $gadget } at the refit.
refused-other_tournament = The tournament here is `{ $tournament }`. Name that one.
refused-unknown_answer = That answer is not on offer. Give one from 1 to { $last }.
refused-no_robot_for_it = That needs a robot, and you have none. Choose something else.
refused-no_spare = That costs a spare gadget, and your locker is empty. Choose something else.
refused-contract_not_on_offer = That contract is not on offer here. Sign one that is.
refused-already_signed = You have a contract for tonight already. Sign another tomorrow.
refused-no_match_ahead = You have no match tonight. Leave that for a night when you do.
refused-no_dry_runs_left = You have used this refit's dry runs. Judge by the grid, or see the scout next time.
refused-nothing_to_undo = Nothing has changed in this refit. Make a change, or be ready.
refused-pinned = Tonight's rival has scouted you, so your build stays as it is. Fill empty slots from the locker.
refused-perk_not_on_offer = That perk is not on offer. Buy one that is, or start the next season.
refused-truck_full = The truck is full: it takes { $holds }. Unpack a gadget first.
refused-already_packed = { $gadget } is on the truck already. Pack another.
refused-not_packed = { $gadget } is not on the truck. Unpack one that is.
refused-no_veteran = { $name } has nothing to hand down. Retire a robot that has fought a round.
refused-already_retiring = { $name } is the one to retire already. Choose another, or start the next season.

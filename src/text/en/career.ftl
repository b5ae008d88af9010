# A Career's events, refusals and manual.

refused-career_only = That belongs to a Career, and this is a Classic season. Start a Career to do it.
refused-classic_only = A Career does without that. Start a Classic season to do it.
refused-wrong_phase = That is for { $belongs ->
    [action] the day
    [match] the match
    [draft] the draft
   *[refit] the refit
}. { $now ->
    [action] End the day first
    [match] Finish the match first
    [draft] Take a gadget or the cash first
   *[refit] Finish the refit first
}.
refused-not_your_turn = It is another stable's turn. Wait for its move.
refused-outlasts_day = Today has too few actions left for that. End the day.
refused-already_bet = The book takes one bet a day against { $name }. Pick another opponent.
refused-over_book_cap = The book pays out { $cap } at most. Bet { $most } or less.
refused-crew_is_spent = The crew has { $left } left to mend with today. Leave the rest for tomorrow.
refused-crew_is_full = The crew has no room for another hand. Spend on the robots instead.
refused-team_is_mended = Tonight's team needs no mending. Repair any other robot by itself.
refused-garage_full = The garage is full: it holds { $holds }. Sell a robot first.
refused-over_power_cap = Power is capped at { $cap }, so { $name } has room for { $room } more. Add less, or build up another robot.
refused-not_in_team = { $name } is not in tonight's team. Send in one that is.
refused-robot_is_out = { $name } is out of this match. Send in a robot that is standing.
refused-winner_stays_on = The winner stays on. Send { $name } in again, with or without a boost.
refused-no_boost = You have no boosts left. Send the robot in without one.
refused-unknown_gadget = These rules have no gadget "{ $gadget }". Check its id.
refused-gadget_not_owned = You do not own { $gadget }. Fit one from your locker or another robot.
refused-not_in_locker = { $gadget } is not in your locker. Only a spare can go: take it off its robot first.
refused-not_on_offer = { $gadget } is not on offer to you tonight. Choose one that is.
refused-not_fitted = { $name } does not carry { $gadget }. Choose a gadget that it has.
refused-already_fitted = { $name } already carries { $gadget }. Fit it to another robot.
refused-slots_full = { $name } has no free slot of its { $slots }. Replace a gadget, or take one off.
refused-locker_full = The locker is full: it holds { $holds }. Sell or fit a spare first.
refused-cannot_tune = { $gadget } cannot be tuned. Choose a multiplier that is not tuned yet.
refused-same_weapon = { $name } already has that weapon. Choose another.
refused-bad_line_up = Name { $count } of your own robots for the team, each once.

## Tournaments.

refused-unknown_tournament = There is no tournament "{ $tournament }".
refused-not_open = { $next ->
    [0] The { $tournament } is closed, and has no more days this season.
   *[other] The { $tournament } is closed now. It next runs on day { $next }.
}
refused-not_open_yet = The { $tournament } opens in { $wait }. Wait until then.
refused-entered_with = { $tournament } comes free with the { $other }. Enter and fight there.
refused-already_entered = You have already entered the { $tournament }.
refused-not_entered = Enter the { $tournament } first.
refused-not_on_card = { $name } is not on the { $tournament } card. Pick a robot that is.
refused-too_worn = { $name } needs condition { $least } for a tournament. Repair it first.
refused-no_attempts_left = You have used all { $allowed } of today's attempts.
refused-daily_cap = You have reached today's cap of { $cap } points.
refused-opponent_quota = You have had { $quota } attempts on that robot today. Pick another.
refused-cooldown = That was { $run } in a row on one robot. Pick another, or wait { $wait }.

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

combine-sum = Sum
combine-mean = Mean
combine-median = Median
format-best = { $combine } of your best { $best } of { $attempts } attempts
format-segments = { $combine } of your best { $best } segments of { $segment }, over { $attempts } attempts
format-percentile = Your best of { $attempts } attempts, as a percentile of everyone's
format-team = { $combine } of a team's top { $best } { $other } scores each day; a member needs { $least } counted attempts that day
format-quests = , plus { $points } a quest
format-variety = , plus { $points } for each of the first { $makers } makers fought
format-days = ; the days add up
rules-prizes = Entry { $fee }. Prizes { $prizes }{ $coins }. A prize needs { $least } counted attempts.
rules-coins = , { $share } of it in { $coin }
rules-team-prizes = No fee. The members who qualified share { $prizes }.
rules-hours = { $count ->
    [one] Day
   *[other] Days
} { $days }, { $opens } to { $closes }. A fight takes { $fight } and needs condition { $condition }.
rules-points = A win scores { $scale } × log2(payout ÷ bet + 1){ $cap }. Bet size does not matter.
rules-cap = , at most { $cap }
rules-funds = { $counted ->
    [yes] Bonus credit scores × { $bonus } and a ticket × { $ticket }.
   *[no] Bonus credit and tickets use up an attempt but are not counted.
}
rules-daily-cap = At most { $cap } points a day.
rules-quota = At most { $quota } attempts a day on one robot.
rules-cooldown = After { $run } in a row on one robot, it rests for { $wait }.
rules-advice = { $most ->
    [yes] Most attempts count here, so a strong robot at short odds does well.
   *[no] Only your best count here, so longer odds are worth their losses.
}
rules-ties = Ties go to the first to reach the score, then to more makers fought, then to a fixed draw.

attempt-progress = { $counted ->
    [yes] +{ $points } points.
   *[no] Not counted.
} { $tournament }: { $place } with { $score }, { $left } left.
position-mine = { $place } with { $score }
position-to-beat = beat { $score } for { $place }

attempts-left = { $left } of { $allowed } left
entry-teaser = Entry { $fee }, first prize { $prize }
opens-in = opens in { $wait }
title-calendar = This week
title-scoring = Scoring
title-table = { $ended ->
    [yes] { $name }: final table
   *[no] { $name }
}
title-your-score = { $team ->
    [yes] Your team: { $name }
   *[no] Your score
}
status-open = open
status-left = { $left } left
status-day = day { $day }
status-over = over
table-empty = No attempts yet. Entry is { $fee }; the prizes are { $prizes }.
no-attempts = No score here yet. A prize needs { $least } counted attempts.
more-to-qualify = { $count } more to qualify
attempts-legend = * counts
closes-in = closes in { $wait }
ends-on = ends on day { $day }
tie-time = time
tie-makers = makers
tie-draw = draw
title-prize-giving = Prize-giving: { $tournament }
prize-won = { $first ->
    [yes] ★ First place! You win { $prize }. ★
   *[no] { $place } place wins you { $prize }.
}
prize-coins = { $share } of it is paid in { $coin }.
prize-none = You finished { $place }, { $qualified ->
    [yes] outside the prizes.
   *[no] short of the { $least } counted attempts that a prize needs.
}

plain-table = table and your attempts
plain-row = { $place }: { $name }, score { $score }, counted attempts { $counted }
plain-row-prize = prize { $prize }
plain-row-tie = tie decided by { $tie }
plain-attempts = Your attempts today: { $scores }.
plain-attempt = { $counts ->
    [yes] { $points }, which counts
   *[no] { $points }
}

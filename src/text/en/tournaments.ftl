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
refused-no_attempts_left = { $allowed ->
    [one] You have used today's one attempt.
   *[other] You have used all { $allowed } of today's attempts.
}
refused-daily_cap = You have reached today's cap of { $cap ->
    [one] 1 point
   *[other] { $cap } points
}.
refused-opponent_quota = You have made { $quota ->
    [one] 1 attempt
   *[other] { $quota } attempts
} against that opponent today. Pick another.
refused-cooldown = That was { $run } in a row against one opponent. Pick another, or wait { $wait }.

listed-tournament = { $tournament }
event-opened = The { $tournament } is taking entries, for { $fee }.
event-entered = { $you ->
    [yes] You
   *[no] { $who }
} entered the { $tournament } for { $fee }.
event-attempt = { $counted ->
    [yes] +{ $points ->
        [one] 1 point
       *[other] { $points } points
    } in the { $tournament }.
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
format-best = { $best ->
    [one] Your best
   *[other] { $combine } of your best { $best }
} of { $attempts ->
    [one] 1 attempt
   *[other] { $attempts } attempts
}
format-all = { $combine } of all your attempts, { $attempts } at most
format-segments = { $combine } of your best { $best ->
    [one] 1 segment
   *[other] { $best } segments
} of { $segment }, over { $attempts ->
    [one] 1 attempt
   *[other] { $attempts } attempts
}
format-percentile = Your best of { $attempts ->
    [one] 1 attempt
   *[other] { $attempts } attempts
}, as a percentile of everyone's
format-team = { $combine } of a team's top { $best } { $other } scores each day; a member needs { $least ->
    [one] 1 counted attempt
   *[other] { $least } counted attempts
} that day
format-quests = , plus { $points } a quest
format-variety = , plus { $points } for { $makers ->
    [one] the first maker
   *[other] each of the first { $makers } makers
} fought
format-days = ; the days add up
rules-prizes = Entry { $fee }. Prizes { $prizes }{ $coins }. A prize needs { $least ->
    [one] 1 counted attempt
   *[other] { $least } counted attempts
}.
rules-coins = , { $share } of it in { $coin }
rules-least-score = { $any ->
    [yes] A score of 0 wins no prize.
   *[no] A score under { $least } wins no prize.
}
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
rules-daily-cap = At most { $cap ->
    [one] 1 point
   *[other] { $cap } points
} a day.
rules-quota = At most { $quota ->
    [one] 1 attempt
   *[other] { $quota } attempts
} a day against one opponent.
rules-cooldown = After { $run } in a row, that opponent rests for { $wait }.
rules-advice = { $most ->
    [yes] Most attempts count here, so a strong robot at short odds does well.
   *[no] Only your best count here, so longer odds are worth their losses.
}
rules-ties = Ties go to the first to reach the score, then to more makers fought, then to a fixed draw.

attempt-progress = { $gain }. { $tournament }: { $place } with { $score }, { $left } left
gain-not-counted = Not counted
gain-points = +{ $points ->
    [one] 1 point
   *[other] { $points } points
}{ $all ->
    [yes] {""}
   *[no] {" "}({ $scored } scored)
}
gain-percentile = { $points ->
    [one] 1 point
   *[other] { $points } points
}{ $count ->
    [one] {""}
   *[other] {" "}at best
}
score-earlier = { $points } earlier
score-attempts = { $points } in fights
score-variety = { $points } variety
score-quests = { $points } for quests
score-best-attempt = your best attempt: { $points ->
    [one] 1 point
   *[other] { $points } points
}
score-segments = segments { $sums }, this one ends in { $left }
position-attempt-to-beat = beat { $points ->
    [one] 1 point
   *[other] { $points } points
} for { $place }
opponent-used-up = used
position-mine = { $place } with { $score }
position-to-beat = beat { $score } for { $place }

attempts-left = { $left } of { $allowed } left
entry-teaser = Entry { $fee }, first prize { $prize }
opens-in = opens in { $wait }
title-calendar = This week
column-week-of-1 = 1
column-week-of-2 = 1 2
column-week-of-3 = 1 2 3
column-week-of-4 = 1 2 3 4
column-week-of-5 = 1 2 3 4 5
column-week-of-6 = 1 2 3 4 5 6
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
no-attempts = No score here yet. A prize needs { $least ->
    [one] 1 counted attempt
   *[other] { $least } counted attempts
}.
more-to-qualify = a prize needs { $count ->
    [one] 1 more attempt
   *[other] { $count } more attempts
}
score-to-qualify = a prize needs { $any ->
    [yes] a score above 0
   *[no] a score of { $least }
}
attempts-legend = * counts
closes-in = closes in { $wait }
ends-on = ends on day { $day }
tie-time = time
tie-makers = makers
tie-draw = draw
tie-note-time = first to the score wins a tie
tie-note-makers = more makers fought wins a tie
tie-note-draw = a fixed draw broke the tie
title-prize-giving = Prize-giving: { $tournament }
prize-won = { $first ->
    [yes] ★ First place! You win { $prize }. ★
   *[no] { $place } place wins you { $prize }.
}
prize-coins = { $share } of it is paid in { $coin }.
prize-none = You finished { $place }, { $qualified ->
    [yes] outside the prizes.
   *[no] short of the { $least ->
        [one] 1 counted attempt
       *[other] { $least } counted attempts
    } that a prize needs.
}
prize-no-score = You finished { $place }. { $rule }

plain-table = table and your attempts
plain-row = { $place }: { $name }, score { $score }, counted attempts { $counted }
plain-row-prize = prize { $prize }
plain-attempts = Your attempts today: { $scores }.
plain-attempt = { $counts ->
    [yes] { $points }, which counts
   *[no] { $points }
}

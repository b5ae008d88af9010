# The match.
ring-night = Night { $day }
ring-semi-final = Semi-final
ring-final = Final
ring-entrant = { $robot }{ $boost ->
    [yes] {" "}with a boost
   *[no] {""}
}
ring-jammed = { $gadget } (jammed)
ring-idle = { $gadget } (idle)

## Before a round
ring-you-open = You show a robot first, and { $rival } answers it.
ring-you-hold = { $robot } holds the ring. Boost or not? { $rival } answers knowing which.
ring-they-open = { $rival } sends in { $entrant }.
ring-they-hold = { $robot } holds the ring, { $boost ->
    [yes] with a boost.
   *[no] without a boost.
}
ring-ask-robot = Who goes in?
ring-ask-boost = Boost { $robot }?
ring-ask-nothing = It is all down to { $robot }.
ring-lesson-weapons = { $reversed ->
    [yes] Spinner beats wedge, wedge beats flipper, flipper beats spinner: power { $times }.
   *[no] Spinner beats flipper, flipper beats wedge, wedge beats spinner: power { $times }.
}
ring-lesson-stays-on = The winner stays on and the loser is out. Put all of theirs out to win.
ring-lesson-boosts = A boost is { $times } for one round. Spend it where it turns a round.
ring-lesson-declaring = The holder declares first, so your chance depends on their answer.
ring-lesson-ahead = The best pick for a round may lose the match: plan who goes in next.
ring-lesson-spend = Boosts do not keep: each match starts with new ones.

## A round
ring-lesson-draws = You win a draw if the needle stops on the solid part. Win 2 of the 3.
ring-lesson-reasons = Bonuses add up, and multipliers multiply. More power, a longer solid part.
ring-lesson-bar = The bar is your chance of the match. The picks move it, and then the luck.
ring-round = Round { $round }: { $own } { $won ->
    [yes] beat
   *[no] lost to
} { $other } { $taken }–{ $dropped }.{ $mine ->
    [yes] {" "}You had { $chance }.
   *[no] {""}
}
ring-swing = The match went from { $before } to { $after }.

## After the match
ring-result = { $won ->
    [yes] You beat { $rival } { $own }–{ $other }.
   *[no] You lost to { $rival } { $own }–{ $other }.
}
ring-coach-praise = { $won ->
    [yes] Not one slip. That was well picked.
   *[no] Not one slip. It was not your picks that lost it.
}
ring-coach-mistake = In round { $round }, { $robot } { $boost ->
    [yes] with a boost
   *[no] without a boost
} was { $best } for the match; your corner took { $taken }.
ring-coach-luck = You began at { $opening }. Slips: you { $own }, they { $theirs }. Luck: { $won ->
    [one] 1 round
   *[other] { $won } rounds
} won, { $expected } expected.
ring-refit-praise = No single change at the refit was better by a point.
ring-refit-missed = { $change } would have begun at { $better }, not { $opening }.
missed-fitting = { $gadget } on { $robot }
missed-replacing = { $swap ->
    [yes] Swapping { $gadget } with { $robot }'s { $other }
   *[no] { $gadget } on { $robot }, in place of { $other },
}
missed-removal = Taking { $gadget } off { $robot }
missed-line-up = Fielding { $robots } in place of { $others }
ring-purse = Your purse: { $purse }.
ring-contract = { $state ->
    [kept] Contract kept
    [broken] Contract broken
   *[open] Contract open
}: { $term }.
ring-wear = Condition: { $robots }.
ring-wear-of = { $robot } { $before } to { $after }
ring-bounty = Your gadgets earned { $bounty }.
ring-place = You are { $place }.
ring-place-moved = { $up ->
    [yes] You climb to { $place }.
   *[no] You drop to { $place }.
}
ring-after-last-night = You are { $place } in the table{ $through ->
    [yes] , and are in the playoffs!
   *[no] , and miss the playoffs.
}
ring-after-semi-final = { $won ->
    [yes] You are in the final!
   *[no] Your season ends in the semi-final.
}
ring-after-final = { $won ->
    [yes] The title is yours!
   *[no] You are the runner-up.
}
ring-other-result = { $winner } beat { $loser } { $won }–{ $lost }
ring-champion = { $name } takes the title.

## On the screen
ring-title = { $stage } · round { $round }
ring-match-point = match point
ring-about-robot = power { $power } · condition { $condition }
ring-bar = Match
ring-the-picks = the picks
ring-since-the-picks = since the picks
ring-unboosted = plain
ring-caption-picks = your chance this round
ring-caption-answers = your chance against each answer
ring-in = in the ring
ring-out = out
ring-this-round = { $worst ->
    [yes] at worst
   *[no] this round
}
ring-base-power = { $power } power
ring-bonuses = bonuses
ring-from-bonuses = { $times } from bonuses ({ $bonuses })
ring-at-least = but at least { $times }
ring-multipliers = { $times } multipliers
ring-house-rule = House rule: { $name }
# In large letters, of which there are only those in tui/widgets/digits.rs.
ring-cheer = { $career ->
    [yes] GLORY
   *[no] CHAMPIONS
}
ring-cheer-caption = { $career ->
    [yes] The top title, and with it the Career!
   *[no] The title is yours!
}
ring-draws = { $chance } each draw
ring-decider = The decider
ring-match-over = { $won ->
    [yes] You win the match!
   *[no] { $rival } wins the match
}
ring-column-round = round
ring-column-match = match
ring-is-out = { $robot } is out!
ring-coach = Coach: “{ $words }”
ring-playoff-line = playoffs ↑
ring-title-gadgets = Weapons and gadgets
ring-title-playoffs = The playoffs
ring-title-crew = Let the crew play?
ring-crew-warning = The crew makes every pick that is left, about as well as a middling rival.
do-leave-to-crew = play it out
do-fight-boosted = with a boost
do-read-gadgets = gadgets
do-crew-plays = crew plays
do-see-unboosted = see it without a boost
do-see-boosted = see it with a boost
do-other-answer = their answers

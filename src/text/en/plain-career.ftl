## A Career in plain mode: its menus, and how things stand.

plain-goal = The top { $places } after night { $days } play off for the title.
plain-record = You are { $place }: won { $won }, lost { $lost }.
plain-division = Division: the table and the rivals
plain-status-and-teams = Status, both teams and their gadgets
plain-career-more = More: settings, limits, saving, replay
plain-looking = Look around
plain-look-around = look around: division, status, news, help, more
plain-status-actions = { $left ->
    [one] 1 action
   *[other] { $left } actions
} left
plain-stables = Each stable's season and robots
plain-table-row = { $place }: { $name }{ $you ->
    [yes] {" "}(you)
   *[no] {""}
}, won { $won }, lost { $lost }, rounds { $rounds }
plain-against = { $one } against { $other }

## Robots and their builds.

plain-name = { $name }
plain-condition = condition { $condition }
plain-with = with { $gadgets }
plain-priced = { $robot }; price { $price }
plain-reserve = { $robot }; in reserve
plain-team = { $you ->
    [yes] Your team.
   *[no] { $name }'s team.
}
plain-locker = In your locker: { $gadgets }.
plain-fights-at = { $name } fights at { $exact ->
    [yes] { $power }
   *[no] about { $power }
}{ $any ->
    [yes] : { $effective }, { $reasons }.
   *[no] {"."}
}

## The match.

plain-match = { $stage }: your match against { $rival }.
plain-score = Round { $round }. Robots { $standing } to { $against }, boosts { $boosts } to { $theirs }. The match is { $chance } yours.
plain-pick = Your chance this round
plain-pick-known = { $entrant }: { $odds }, fighting at { $own } against { $other }
plain-pick-open = { $entrant }: { $odds }, worst against { $worst }
plain-pick-more = more: reasons, teams, the crew, look around
plain-during-the-match = During the match
plain-reasons = the reasons for these chances
plain-teams = both teams and their gadgets
plain-crew-plays = let the crew play the match
plain-boosts = A boost is { $times } for one round.
plain-clash = { $own } against { $other }: { $chance }.
plain-coach = Coach: { $words }
plain-elsewhere = Elsewhere: { $results }.
plain-declared = You declared { $entrant }.

## The draft and the refit.

plain-worth = Your chance: { $shift }
plain-choices = Choices
plain-draft = The draft
plain-draft-cash = take { $cash } instead
plain-redraft = new cards, for { $price }
plain-refit = Refit
plain-line-up = Team: who sits out
plain-ready = { $day ->
    [yes] Ready: start the day
   *[no] Ready: start the match
}
plain-where = Where { $gadget } could go
plain-moved = { $gadget } is now { $place }.
plain-cash = { $paid ->
    [yes] pays { $cash }
   *[no] costs { $cash }
}
plain-no-reserve = All your robots fight. Buy a fourth at the yard by day to have a choice.
plain-readied = You finished the refit.

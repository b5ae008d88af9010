## A Career in plain mode: its menus, and how things stand.

plain-goal = The top { $places } after night { $days } play off for the title.
plain-record = You are { $place }: won { $won }, lost { $lost }.
plain-book = The book: bet on a fight
plain-career-garage = Garage: build up, mend or sell
plain-coins = Market: coins
plain-division = Division: the table and the rivals
plain-pass = Let one action pass
plain-end-day = End the day, and go to the match
plain-status-and-teams = Status, both teams and their gadgets
plain-career-more = More: settings, limits, saving, replay
plain-looking = Look around
plain-look-around = look around: division, status, news, help, more
plain-status-actions = { $left ->
    [one] 1 action
   *[other] { $left } actions
} left
plain-status-chance = { $chance } to beat { $rival }
plain-stables = Each stable's season and robots
plain-table-row = { $place }: { $name }{ $you ->
    [yes] {" "}(you)
   *[no] {""}
}, won { $won }, lost { $lost }, rounds { $rounds }
plain-against = { $one } against { $other }
plain-hint-edge = Hint: 1 is the book. It pays as if weapons and gadgets did nothing, so bet where yours give you an edge.
plain-hint-book = Hint: each win teaches the book some of your edge, and it pays less until morning.
plain-hint-mend = Hint: wear stays for tonight's match. The Garage, 2 on the main menu, mends the team without taking an action.
plain-hint-build-up = Hint: cash wins no match. The Garage, 2 on the main menu, turns any amount of it into power in one action.
plain-hint-gadget-prizes = Hint: a tournament is open today, with gadgets among its prizes. It is 5 on the main menu.
plain-hint-bargain = Hint: 3 on the main menu is the Yard. { $lead }
plain-hint-cheap-coin = Hint: 4 on the main menu is the Market, where orders take no action. { $lead }
plain-hint-no-edge = Hint: no bet is worth making now. From the main menu, 2 builds a robot up and 8 ends the day.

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

## The day.

plain-prospect = { $robot }, { $weapon }, against { $opponent }, { $against }: { $odds }; expected { $gain }
plain-unarmed = unarmed
plain-other-fights = the other fights: { $count }
plain-career-terms = Bet { $bet }; { $winnings }; { $expected }.
plain-both-robots = both robots and their gadgets
plain-mend-team = mend tonight's team
plain-takings = { $title }.{ $bets ->
    [0] {""}
   *[other] {" "}Bets won: { $wins } of { $bets }, for { $net }.
}
plain-undone = You would miss { $things }.
plain-before-the-match = Before the match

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

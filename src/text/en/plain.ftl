## Plain mode. Only a prompt ends in a colon.

plain-welcome = Robot Arena. Answer with a number and Enter. Anywhere, b goes back and q saves and quits.
plain-words-back = b back
plain-words-quit = q quit
plain-words-yes = y yes
plain-words-no = n no
plain-becomes = to
plain-choose = { $listed ->
    [yes] Choose { $count ->
        [1] 1
       *[other] 1 to { $count }
    }, or b for back:
   *[no] { $title }, 1 to { $count }, or Enter for the list:
}
plain-ask = { $some ->
    [yes] { $question }, or Enter for { $usual }:
   *[no] { $question }:
}
plain-confirm = Go ahead? y or n:
plain-no-such-choice = Type a number from 1 to { $count }. Enter lists the choices, b goes back, and q saves and quits.
plain-nothing = { $title }: there is nothing here now.
plain-too-long = That line is over { $most } bytes, so it was ignored. Type a shorter answer.
plain-word-too-long = That is too long. Use at most { $most } characters.
plain-help =
    Type a choice's number and Enter. Enter alone reads the list again, or takes the answer that the prompt suggests.
    Anywhere, b goes back, and q or Ctrl-C saves and quits. The game also saves itself as you play.
    Amounts take 1500, $1,500.50, 1.5k, 25% or max, and are read back before anything is spent. Times are minutes and seconds.
    The clock moves only when you act or wait.
plain-limit = { $name }, or - for no limit
plain-setting-changed = The setting is changed.
plain-fame = { $rank }: { $name }, worth { $worth }, skill { $skill }, finished { $place } of { $players }, { $date }
plain-in-fame = This season is in the hall of fame.

plain-hint-fight = Hint: 1 is the Arena. The sponsor's bouts add a purse if you win.
plain-hint-repair = Hint: wear lowers a robot's odds and price. 2 is the Garage, where it is repaired.
plain-hint-bid = Hint: 3 is the Yard. Low bids are bargains but often fail.
plain-hint-trade = Hint: 4 is the Market. Trades take no time, and prices drift back to their anchor.
plain-hint-tournament = Hint: 5 lists the tournaments, which pay the big prizes. One is open today.

plain-main-menu = Main menu
plain-arena = Arena: fight
plain-garage = Garage: repair, upgrade or sell
plain-yard = Yard: bid for robots
plain-market = Market: coins and tips
plain-wait = Wait a tick: takes { $time }
plain-skip = Skip to the next event or day: takes { $time }
plain-status-and-quests = Status and quests
plain-more = More: settings, limits, saving, replay, retiring

plain-status = { $day }, { $over ->
    [yes] over
   *[no] { $time }, { $minutes } min left
}. Cash { $cash }, worth { $worth }, { $place } of { $players }.
plain-robot = { $name } by { $maker }, { $power }, condition { $condition }, price { $price }
plain-resale = Sells for about { $resale }
plain-coin = { $coin } { $price }, { $change } this tick, { $anchor } from its anchor
plain-chart = { $name } has lately been from { $low } to { $high }; { $depth }.
plain-holding = You hold { $units } { $coin }, which cost { $cost } and would sell for { $value }: { $gain }.
plain-quest = Quest: { $goal }, { $done ->
    [yes] done.
   *[no] for { $reward }.
}
plain-funds = Bonus credit: { $credit }. Tickets: { $tickets }.
plain-luck = Your gain is { $gain }: skill { $skill }, luck { $luck }.
plain-profiles = Players and their robots
plain-profile = Team: { $team }. Worth last night: { $worth }.
plain-news = Day { $day }, { $time }. { $line }
plain-older = older news

plain-fight = Fight
plain-opponent = { $name } by { $maker }, power { $power }. With { $robot }: { $odds }
plain-odds = { $chance } to win, pays { $multiple }
plain-bout = purse { $purse } on up to { $stake } at odds of { $least } to { $most }, { $suits ->
    [yes] which you meet
   *[no] which you miss
}
plain-points = { $points } points
plain-terms = { $robot }, condition { $condition }, against { $opponent }. Bet { $bet } ({ $funds }). { $chance } to win; { $winnings }; { $costs }.
plain-change-bet = change the bet
plain-other-opponent = another opponent
plain-change-funds = stake cash, credit or a ticket
plain-no-funds = You have none of that. Quests pay credit and tickets.
plain-run = a run of fights
plain-floor = Condition below which to repair or stop

plain-costs = costs { $cost }
plain-adds = adds { $adds } to the price
plain-takes = takes { $time }
plain-repair = Points to repair, of { $wear }
plain-bid = Your bid, in dollars or as a percentage of the price (you have { $cash })
plain-bid-once = bid once
plain-bid-until = bid until accepted
plain-other-amount = another amount
plain-budget = Budget for rejected bids
plain-buy-units = buy a number of coins
plain-sell-units = sell a number of coins
plain-tip = pay the informant for a tip
plain-order = { $coins ->
    [yes] Number of coins
   *[no] Amount in dollars
} (you have { $cash } and { $units } { $coin })

plain-table = table and your attempts
plain-row = { $place }: { $name }, score { $score }, counted attempts { $counted }
plain-row-prize = prize { $prize }
plain-row-tie = tie decided by { $tie }
plain-attempts = Your attempts today: { $scores }.
plain-attempt = { $counts ->
    [yes] { $points }, which counts
   *[no] { $points }
}

plain-replay = Replay
plain-step = Step { $step } of { $steps }.
plain-next-step = next step
plain-previous-step = previous step
plain-next-fight = next fight
plain-previous-fight = previous fight
plain-to-day = go to a day
plain-to-end = go to the end
plain-swings = biggest swings
plain-branch = play on from here, unranked
plain-ghost = race this game's ghost
plain-which-day = Day, 1 to { $last }
plain-no-such-day = Type a day from 1 to { $last }.
plain-no-further = There is no more that way.

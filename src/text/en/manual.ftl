## The manual, and the first game's hints. Each line of a page is one paragraph.

page-season = Season
page-fights = Fights
page-robots = Robots
page-coins = Coins
page-tournaments = Tournaments
manual-season =
    You run a robot stable against { $rivals ->
        [one] 1 rival
       *[other] { $rivals } rivals
    }, starting with { $cash }. { $days ->
        [0] This season never ends: retire from the menu when you like.
       *[other] Whoever is worth most when day { $days } ends is champion.
    }
    Net worth is what you could cash out: cash, robots at { $resale } of their price, and coins at what selling them all would pay.
    Time is the scarce thing. A day has { $ticks ->
        [one] 1 tick
       *[other] { $ticks } ticks
    } of { $tick }. A fight takes { $fight }, a repair { $repair }, a sale offer { $offer }, an upgrade { $upgrade } and a bid { $bid }. Coin orders take none. The clock moves only when you act or wait, unless you start the live clock.
    Money comes from sponsor bouts, tournament prizes, bargains at the yard and coins bought below their anchor.
    On the last day, rivals' worth is shown as of the night before. Skill is your gain with each fight, purse and bid counted at its expected value. It keeps the luck of prizes, coins and sale offers, and what you earn with a lucky win.
manual-fights =
    Effective power is power × condition. Your chance is your share of the two effective powers, and a win pays the bet divided by that chance, so the odds are fair. Bets start at { $least }.
    Win or lose, your robot wears by up to { $wear } × the opponent's share. So a bare fight is a small loss: the sponsor and the tournaments are what pay.
    The sponsor offers { $bouts ->
        [one] 1 bout
       *[other] { $bouts } bouts
    } a day, one try each. Beat the target at odds inside its band, and a purse is added to your gain, on a cash stake up to the bout's limit.
    Quests pay bonus credit and free-fight tickets of { $ticket }, and { $credit } of credit comes each day. They are spent win or lose, and only the gain is paid.
manual-robots =
    A robot's price is { $price } a point of effective power. Repairs cost { $repair } a point of condition; for a weak robot that is more than they restore.
    The house offers { $least } to { $most } under the price. Each offer you reject costs { $rejection } of condition.
    At the yard, a bid is accepted with chance { $acceptance } × (bid ÷ price)². A rejected one costs { $penalty } of the bid. Low bids are cheap but slow, and rivals bid too. The shelf holds { $shelf }, up to { $arrivals } arrive a day, and you cannot buy back what you sold.
    Upgrades can be fitted any number of times, and new ones appear as days pass. The night shop sells one part a day for { $coin }.
manual-coins =
    Each tick a price wanders, and is pulled toward its anchor: the dotted line on the chart. That pull is the trader's edge.
    An order moves the price as it fills: a coin's depth is the money that moves it 1%. The fee is { $fee } each way, and an order is from { $least } to { $most }.
    Each tick a coin has a { $chance } chance of a { $shock } shock. About once a day a story moves one coin by { $small } to { $large }; for { $tip } in coins the informant says which, which way and when.
    Coins can be sent to any player for free. { $wallet ->
        [device] They live on your phone: if it is stolen, they go with it.
       *[character] If your phone is stolen, the thief gets nothing.
    }
manual-tournaments =
    Pay the fee, then fight robots on the tournament's card. Each such fight is an attempt. A win scores more the longer its odds; a loss scores 0. The size of the bet does not matter.
    When only a few attempts count, long shots pay. When most count, favourites do.

hint-fight = The sponsor adds a purse if you win. { $confirm } fights, { $bet } changes the bet.
hint-repair = Wear lowers a robot's odds and price. Pick a worn one and press { $repair }.
hint-bid = Low bids are bargains but often fail. Pick a robot and press { $confirm }.
hint-trade = Prices drift back to their anchor. Pick a coin below it and press { $buy }.
hint-tournament = Tournaments pay the big prizes. { $confirm } on an open one signs you up.
hint-attempt = Longer odds score more. { $confirm } makes one attempt, { $run } a whole run.
hint-idle = No bouts or attempts left. Try the Yard or Market, or { $skip } to skip ahead.
hint-to-fight = Press { $key } for the Arena, and try a fight.
hint-to-repair = That left some wear. Press { $key } for the Garage, to repair it.
hint-to-bid = Press { $key } for the Yard, where robots can go cheap.
hint-to-trade = Press { $key } for the Market, where trades take no time.
hint-to-tournament = A tournament is open today. Press { $key } to see it.

page-keys = Keys

plain-hint-fight = Hint: 1 is the Arena. The sponsor's bouts add a purse if you win.
plain-hint-repair = Hint: wear lowers a robot's odds and price. 2 is the Garage, where it is repaired.
plain-hint-bid = Hint: 3 is the Yard. Low bids are bargains but often fail.
plain-hint-trade = Hint: 4 is the Market. Trades take no time, and prices drift back to their anchor.
plain-hint-tournament = Hint: 5 lists the tournaments, which pay the big prizes. One is open today.

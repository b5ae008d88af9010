## The manual. Each line of a page is one paragraph.

page-season = Season
page-fights = Fights
page-robots = Robots
page-coins = Coins
page-tournaments = Tournaments

manual-season =
    You run a robot stable against { $rivals } rivals, starting with { $cash }. { $days ->
        [0] This season never ends: retire from the menu when you like.
       *[other] Whoever is worth most when day { $days } ends is champion.
    }
    Net worth is what you could cash out: cash, robots at { $resale } of their price, and coins at what selling them all would pay.
    Time is the scarce thing. A day has { $ticks } ticks of { $tick }. A fight takes { $fight }, a repair { $repair }, a sale offer { $offer }, an upgrade { $upgrade } and a bid { $bid }. Coin orders take none. The clock moves only when you act or wait, unless you start the live clock.
    Money comes from sponsor bouts, tournament prizes, bargains at the yard and coins bought below their anchor.
    On the last day, rivals' worth is shown as of the night before. Skill is your gain with each fight and bid counted at its expected value.
manual-fights =
    Effective power is power × condition. Your chance is your share of the two effective powers, and a win pays the bet divided by that chance, so the odds are fair. Bets start at { $least }.
    Win or lose, your robot wears by up to { $wear } × the opponent's share. So a bare fight is a small loss: the sponsor and the tournaments are what pay.
    The sponsor offers { $bouts } bouts a day, one try each. Beat the target at odds inside its band, and a purse is added to your gain, on a cash stake up to the bout's limit.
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

perk-purse = purses { $size } larger
perk-quest-credit = quest credit { $size } larger
perk-repair-time = repairs { $size } quicker
perk-upgrade-time = upgrades { $size } quicker
perk-offer-time = sale offers { $size } quicker
perk-bid-time = bids { $size } quicker

## A tournament's rules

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

## Why a command was refused. Each names the cause and, where there is one, the mend.

refused-season_over = The season is over. Start a new game to play on.
refused-outlasts_season = That takes { $needs }, and the season has only { $left } left.
refused-not_positive = The amount must be more than zero.
refused-too_large = The result would be too large for the game to hold. Try less.
refused-not_enough_cash = That takes { $needs } but you have { $has }.
refused-bad_wait = Wait from 1 to { $most } ticks.
refused-cannot_retire = You can retire only with no robot and too little to buy one.
refused-referee_only = Only the referee may do that. Start with --referee.
refused-house_only = That step belongs to the house, and nobody can ask for it.
refused-over_limit = { $limit ->
    [stake] You capped your stake at { $cap }.
    [daily_loss] You capped today's loss at { $cap }, which leaves { $left } to stake.
   *[daily_coins] You capped today's coin purchases at { $cap }, which leaves { $left }.
}
refused-fixed_rule = That change to { $rule } would move time already played. Keep the game's own value.
refused-unsound = This game has met a state it cannot follow. Its last save is untouched: load that.

refused-unknown_robot = There is no robot { $robot }. It may have left the city.
refused-not_your_robot = { $name } is not yours. Pick one of your own robots.
refused-own_robot = { $name } is your own robot. Challenge someone else's.
refused-wreck = { $name } is a wreck and cannot fight until it is repaired.
refused-bet_too_small = The smallest bet is { $least }.
refused-not_enough_credit = That takes { $needs } of bonus credit but you have { $has }.
refused-no_ticket = You have no free-fight ticket. Quests pay them.
refused-over_ticket = A ticket stakes at most { $most }.
refused-offer_pending = An offer of { $offer } stands on { $name }. Accept or reject it first.
refused-no_offer = There is no offer on { $name }. Ask for one first.
refused-not_for_sale = { $name } is not for sale. Bid on a robot in the yard.
refused-sold_before = You sold { $name }, so you cannot buy it back.
refused-bid_too_small = The smallest bid is { $least }.
refused-nothing_to_repair = { $name } has no wear to repair.
refused-unknown_upgrade = There is no upgrade "{ $upgrade }" in the catalogue.
refused-not_published = That upgrade ({ $upgrade }) goes on sale on day { $day }.
refused-nothing_to_upgrade = { $name } has too little power for a percentage. Use a flat upgrade.
refused-no_part = The night shop has nothing more for you today.
refused-bad_wear = Wear must be from 0 to 100.

refused-unknown_coin = There is no coin "{ $coin }". Use a listed symbol.
refused-delisted_coin = { $coin } is delisted. Holdings are kept in case it returns.
refused-units_or_amount = An order takes either units or an amount: exactly one.
refused-order_too_small = The smallest order is { $least } before the fee.
refused-order_too_large = The largest order is { $most } before the fee. Split it up.
refused-not_enough_coins = That takes { $needs } { $coin } but you have { $has }.
refused-holding_too_small = All your { $coin } would pay only { $pays }.
refused-unknown_player = There is no player { $player }.
refused-send_to_self = You cannot send coins to yourself. Pick another player.
refused-price_out_of_bounds = The price of { $coin } must be from { $floor } to { $ceiling }.
refused-no_story = The informant knows of no more news this season.
refused-already_tipped = You already know the next story.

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

## Typed amounts

amount-empty = Type an amount, such as 1500, 1.5k, 25% or max.
amount-negative = An amount cannot be negative.
amount-decimals = Use at most { $most } decimals.
amount-too-large = That amount is too large.
amount-unreadable = That is not an amount. Try 1500, $1,500.50, 1.5k, 25% or max.

## The coin market.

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

event-delisted = { $coin } is delisted. Holdings are kept.
event-headline = { $cause }: { $coin } { $change }.
event-tip = Informant: { $coin } will { $rises ->
    [yes] jump
   *[no] drop
} on day { $day } at { $time }.
event-traded = { $you ->
    [yes] You
   *[no] { $who }
} { $bought ->
    [yes] bought
   *[no] sold
} { $units } { $coin } for { $total }.
event-sent = { $you ->
    [yes] You
   *[no] { $who }
} sent { $units } { $coin } to { $to }.
event-coins = { $you ->
    [yes] You
   *[no] { $who }
} { $gained ->
    [yes] received
   *[no] parted with
} { $units } { $coin }.
event-phone = { $you ->
    [yes] Your
   *[no] { $who }'s
} phone was stolen! { $emptied ->
    [yes] The coins went with it.
   *[no] The thief got no coins.
}

## Headlines. A coin without its own gets the first four.

shock-up = A whale is buying
shock-down = A whale is selling
story-up = Glowing reports in the evening paper
story-down = Ugly rumours in the evening paper
shock-SNT-up = A pension fund piles in
shock-SNT-down = A founder's wallet wakes up
story-SNT-up = City hall will take taxes in Santocoin
story-SNT-down = The oldest exchange freezes withdrawals
shock-VNW-up = A film star tweets a rocket
shock-VNW-down = An influencer cashes out
story-VNW-up = A blockbuster pays its cast in Vinewood
story-VNW-down = Vinewood's famous face is arrested
shock-BAY-up = A rush for safety
shock-BAY-down = The marina calls in its loans
story-BAY-up = Every parking meter now takes Bayview
story-BAY-down = Auditors find a hole in Bayview's books
shock-DST-up = A convoy rolls in from the desert
shock-DST-down = A sandstorm buries the rigs
story-DST-up = Prospectors strike it rich out of town
story-DST-down = The desert boom turns out to be a mirage
shock-VLT-up = The lights flicker uptown
shock-VLT-down = A mild night, and power to spare
story-VLT-up = Blackout downtown
story-VLT-down = A new dam floods the grid with power
shock-OMN-up = Crows gather on the exchange
shock-OMN-down = A black cat crosses the order book
story-OMN-up = A voice on the radio says "buy"
story-OMN-down = Omen's only known miner vanishes

fact-average-price = Average price
fact-fee = Fee
fact-gain = Against cost
fact-gift = You give
fact-have = You have
fact-impact = Price impact
fact-story = A story moves
fact-units = Units
fact-you-get = You get
fact-you-learn = You learn
fact-you-pay = You pay
title-coins = Coins
wallet-total = your coins sell for { $value }: { $gain }
title-headlines = Headlines
headlines-none = All quiet.
delisted = delisted
coin-SNT = The oldest coin: dear, stately and slow to panic.
coin-VNW = The stars' coin. It lives and dies by gossip.
coin-BAY = The harbour's savings: calm, deep and a bit dull.
coin-DST = Mined in the desert, and blown about like sand.
coin-VLT = Backed by the power grid. It loves a blackout.
coin-OMN = Nobody knows who made it. It fades, then leaps.
chart-anchor = ··· anchor { $anchor }
chart-ago = { $ticks ->
    [0] now
    [one] 1 tick ago
   *[other] { $ticks } ticks ago
}
chart-depth = { $deep ->
    [yes] orders do not move it
   *[no] { $depth } moves it 1%
}
chart-swing = swings { $swing } a tick
coin-bounds = floor { $floor } · ceiling { $ceiling } · { $drifts ->
    [yes] drift { $drift } a day
   *[no] no drift
}
chart-legend = B bought, S sold
chart-bought = B
chart-sold = S
hold-none = You hold no { $coin }. Buy some first.
title-order = { $buy ->
    [yes] Buy
   *[no] Sell
} { $coin }
entry-amount = Amount
entry-in = In
in-dollars = dollars
order-have = { $cash } and { $units } { $coin }
title-send = Send { $coin }
entry-to = To
nobody-to-send-to = There is no other player to send to.
send-gift = { $units } { $coin }, worth { $worth }, for nothing back
title-tip = The informant
entry-pay-with = Pay with
tip-learn = the next story's coin, direction and time
tip-size = one coin by { $least } to { $most }
tip-cost = { $units } { $coin } ({ $price })

plain-coin = { $coin } { $price }, { $change } this tick, { $anchor } from its anchor
plain-chart = { $name } has lately been from { $low } to { $high }; { $depth }.
plain-holding = You hold { $units } { $coin }, which cost { $cost } and would sell for { $value }: { $gain }.
plain-buy-units = buy a number of coins
plain-sell-units = sell a number of coins
plain-tip = pay the informant for a tip
plain-order = { $coins ->
    [yes] Number of coins
   *[no] Amount in dollars
} (you have { $cash } and { $units } { $coin })

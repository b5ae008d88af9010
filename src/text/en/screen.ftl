## Keys, and what they do. A footer has 80 columns, so these stay short.

key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-pageup = pgup
key-pagedown = pgdn
key-home = home
key-end = end
key-enter = enter
key-esc = esc
key-tab = tab
key-backtab = shift-tab
key-backspace = backspace
key-space = space
key-control = ctrl-{ $key }
keys-unknown = The settings file binds "{ $word }", which is neither an action nor a key. That binding is ignored.

do-up = up
do-down = down
do-first = to the start
do-last = to the end
do-help = help
do-quit = quit
do-save-and-quit = save and quit
do-sort = sort by the next column
do-reverse = reverse the order
do-arena = Arena
do-garage = Garage
do-yard = Yard
do-market = Market
do-tournaments = Tournaments
do-standings = Standings
do-wait = wait
do-skip = skip ahead
do-news = news
do-clock = start the live clock
do-pause = pause
do-play = play
do-faster = faster
do-slower = slower
do-settings = settings and limits
do-save-as = save under a name
do-retire = retire
do-title = title screen
do-summary = summary
do-replay = watch the replay
do-bet = bet
do-max = max
do-more = larger bet
do-less = smaller bet
do-funds = funds
do-run = run
do-repair = repair
do-upgrade = upgrade
do-sell = sell
do-reject = reject
do-ask-again = ask again
do-buy = buy
do-send = send
do-tip = tip
do-rules = rules
do-step-forward = step
do-step-back = step back
do-next-fight = fight
do-previous-fight = previous fight
do-next-day = day
do-previous-day = previous day
do-swing = swing
do-branch = branch
do-ghost = ghost
do-accept = accept
do-back = back
do-bid = bid
do-by-skill = by skill
do-by-worth = by worth
do-cancel = cancel
do-change = change
do-choose = choose
do-continue = continue
do-do-job = do it
do-done = done
do-end-day = skip anyway
do-enter = sign up
do-fight = fight
do-go-fight = go and fight
do-later = later
do-look-around = look around
do-luck = luck and skill
do-menu = menu
do-next-list = lists
do-next-page = next page
do-other-list = robots or workshop
do-other-robot = another robot
do-pay = pay
do-pay-and-enter = pay and enter
do-robots = robots
do-save = save
do-see-card = see the card
do-set-bet = set the bet
do-skip-scene = or any key: skip
do-start = start
do-type = type
do-wait-for-opening = wait for it
do-watch = watch
do-workshop = workshop

## Around the tabs

too-small = Robot Arena needs 80×24, and this terminal is { $width }×{ $height }. Enlarge it; nothing is lost.
header-worth = worth { $worth } ({ $place } of { $players })
header-day = { $days ->
    [0] Day { $day }
   *[other] Day { $day } of { $days }
}
header-left = { $over ->
    [yes] over
   *[no] { $minutes }m left
}
goal-long = { $days ->
    [0] ★ Goal: be worth the most
   *[other] ★ Goal: be worth the most when day { $days } ends
}
goal-short = ★ richest wins
live-mode = ▶ live ×{ $speed }
stranded-hint = You have no robot and too little to buy one. Press { $key } to retire.
saving-to = Now saving to { $path }
you = you
the-house = the house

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

## Column titles

column-blank = {""}
column-action = Action
column-adds-to-price = To price
column-anchor = vs anchor
column-band = Band
column-best-robot = Best
column-bid = Bid
column-chance = Chance
column-change = Tick
column-coin = Coin
column-condition = Cond
column-cost = Cost
column-counted = Tries
column-date = Date
column-event = Day
column-from = From
column-gain = Gain
column-gives = Gives
column-if-not = If not
column-if-won = If won
column-job = Job
column-key = Key
column-maker = Maker
column-name = Name
column-net-worth = Net worth
column-on-up-to = Up to
column-opponent = Opponent
column-pays = Pays
column-place = Place
column-points = Points
column-power = Power
column-price = Price
column-prize = Prize
column-progress = Progress
column-purse = Purse
column-rank = #
column-resale = Resale
column-robot = Robot
column-save = Save
column-saved = Saved
column-score = Score
column-sells-for = Value
column-skill = Skill
column-sold-by = Sold by
column-style = Style
column-takes = Takes
column-team = Team
column-today = Today
column-trend = Trend
column-units = You hold
column-week = 1 2 3 4 5 6 7
column-win = Win
column-worth = Worth

## Arena

your-robot = Your robot { $place } of { $count }
card-power = { $worn ->
    [yes] power { $effective } of { $power }
   *[no] power { $power }
}
robot-record = { $fights ->
    [0] no fights yet
   *[other] won { $wins } of { $fights }
}
to-win = to win
pays-multiple = pays { $multiple }
source-sponsor = Sponsor
source-rivals = Rivals
sponsor-note = { $bouts ->
    [0] No bouts are left today. The sponsor brings new ones tomorrow.
   *[other] One try each. Win at odds inside the band, and the purse is added to your gain.
}
bare-fight-note = fair odds, but no purse or points
attempts-left = { $left } of { $allowed } left
title-quests = Quests
funds-held = { $tickets ->
    [0] { $credit } credit
    [one] { $credit }, 1 ticket
   *[other] { $credit }, { $tickets } tickets
}
no-robot = You have no robot. Bid for one at the Yard.
no-opponent = There is nobody to fight here. Try another list.
no-cash = You have no cash. Stake credit, or sell a robot or some coins.
only-cash = You have no bonus credit or ticket. Quests pay them.
bet-label = Bet
funds-cash = cash
funds-bonus = credit
funds-ticket = ticket
bet-afford = You can stake up to { $most }.
win-pays = a win pays { $payout }
win-purse = + { $purse } purse
win-no-purse = { $cash ->
    [yes] (no purse: outside the band)
   *[no] (no purse: not cash)
}
win-points = { $counted ->
    [yes] + { $points } points
   *[no] (not counted)
}
fight-costs = wear up to { $wear }, on average { $repair } to repair · takes { $time }
entry-teaser = Entry { $fee }, first prize { $prize }
opens-in = opens in { $wait }
title-large-bet = That is most of your cash
large-bet = You would stake { $bet }. There is a { $chance } chance of losing it, which would leave you { $left }.
title-run = A run with { $name }
entry-fights = Fights
entry-floor = Below condition
entry-then = Then
then-repair = repair and go on
then-stop = stop
run-against = { $card ->
    [yes] whoever on the card is nearest { $odds }
    [variety] the nearest to { $odds }, new makers first
   *[no] { $name }, now at { $odds }
}
run-stakes = { $count } × { $bet } = { $total }
run-wear = about { $wear } points, { $repair } to repair
run-time = { $time } plus repairs; the day has { $left }

scene-title = { $bet } at { $chance }
scene-blow = { $pick ->
    [0] { $striker } lands a piston jab!
    [1] { $striker } rams { $target } into the ropes!
    [2] Sparks fly as { $striker } finds a gap in the armour.
    [3] { $striker } swings low. Something falls off { $target }.
    [4] A haymaker from { $striker } rings like a bell!
    [5] { $target } ducks, straight into the knee of { $striker }.
    [6] { $striker } headbutts. The crowd loves it.
   *[7] Oil on the floor! { $striker } takes the opening.
}
scene-finish = { $pick ->
    [0] { $striker } ends it with an uppercut!
    [1] The lights go out in { $target }!
    [2] { $target } comes apart at the rivets!
    [3] { $striker } pulls the plug!
    [4] Down goes { $target }!
    [5] { $target } is fetched with a broom!
    [6] One last clang, and { $striker } stands alone!
   *[7] { $target } blows a fuse!
}
scene-verdict = { $won ->
    [yes] ★ YOU WIN ★
   *[no] YOU LOSE
}

## The lines of a quote

fact-adds = Adds to price
fact-afford = You can afford
fact-against = Against
fact-average-price = Average price
fact-bid = Your bid
fact-budget = Budget
fact-chance = Chance
fact-condition = Condition
fact-cost = Cost
fact-fee = Fee
fact-gain = Against cost
fact-gift = You give
fact-have = You have
fact-if-accepted = If accepted
fact-if-rejected = If rejected
fact-impact = Price impact
fact-price = Price
fact-stakes = Stakes
fact-story = A story moves
fact-takes = Takes
fact-units = Units
fact-wear = Wear
fact-you-get = You get
fact-you-learn = You learn
fact-you-pay = You pay

## Garage and Yard

title-your-robots = Your robots
title-workshop = Workshop: { $name }
job-repair = Repair
job-sell = Sell to the house
job-part = Night shop: { $part }
job-condition = +{ $points } condition
job-power = +{ $points } power
job-offered = offer: { $offer }
upgrade-coming = new on day { $day }: { $name }
title-repair = Repair { $name }
entry-points = Points
repair-afford = { $points } of { $wear } points
repair-adds = { $adds } ({ $net } after the cost)
title-offer = An offer for { $name }
offer-terms = The house offers { $offer }: { $under } under the price of { $price }. Its offers run from { $least } to { $most } under.
offer-spent = With repairs and upgrades it has cost you { $spent }: { $gain }.
offer-rejection = Rejecting costs { $wear } of condition, and a new offer takes { $time }. Until you answer, the robot can do nothing else.
title-for-sale = For sale
title-bids = What a bid gets
yard-empty = The yard is empty for now.
yard-next = new stock due in { $wait }
yard-oldest = a full shelf drops its oldest
bid-takes = each bid takes { $time }
bid-barred = you cannot bid on it now
title-bid = Bid for { $name }
entry-bid = Bid
entry-tries = Tries
entry-budget = Budget
tries-once = once
tries-until = until accepted
bid-price = { $price }; you can afford { $cash }
bid-gain = { $gain } to your net worth
bid-penalty = it costs { $penalty }
bid-budget = { $budget } of rejections allows { $bids } bids

## Market

title-coins = Coins
wallet-total = your coins sell for { $value }: { $gain }
title-headlines = Headlines
headlines-none = All quiet.
delisted = delisted
chart-anchor = ··· anchor { $anchor }
chart-ago = { $ticks ->
    [0] now
   *[other] { $ticks } ticks ago
}
chart-depth = { $deep ->
    [yes] orders do not move it
   *[no] { $depth } moves it 1%
}
chart-swing = swings { $swing } a tick
chart-legend = ▲ bought ▼ sold
chart-day = day { $day }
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

## Tournaments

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

## Standings, and the ends of days and seasons

title-race = Net worth
title-luck = Luck and skill
standings-veiled = rivals are shown as of last night
ghost-gap = { $gap } { $ahead ->
    [yes] ahead of
   *[no] behind
} the ghost of { $name }
ledger-gain = Gain
ledger-skill = = skill
ledger-luck = + luck
luck-note = Skill is the gain with each fight and bid counted at its expected value.
legend-actual = ━ actual
legend-expected = ··· expected
title-recap = Day { $day } is over
recap-race = You are { $place }, { $gap } { $ahead ->
    [yes] ahead of
   *[no] behind
} { $name }.
recap-events = Day { $day } brings: { $events }.
recap-upgrade = New in the workshop: { $name }.
recap-last-day = This is the last day: rivals' worth stays hidden.
title-end-day = Skip ahead?
end-day-leaves = You still have today:
title-retire = Retire?
retire-warning = This ends your season, and cannot be undone.
title-alarm = Your own limit
title-summary = The season is over
summary-place = { $first ->
    [yes] ★ CHAMPION ★
   *[no] { $place } of { $players }
}
summary-share = printed as you quit

## Menus

title-menu = Menu
title-news = News
title-help = Help
page-keys = Keys
help-amounts = Amounts: 1500, $1,500.50, 1.5k, 25% or max. The mouse works too.
title-save-as = Save under a name
entry-slot = Name
tagline = One week. Seven rivals. Fight, haggle and trade your way to the top.
item-continue = Continue
item-new = New game
item-daily = Daily challenge
item-load = Load
item-replays = Replays
item-fame = Hall of fame
item-settings = Settings
item-quit = Quit
note-new = a season takes about half an hour
note-replays = watch a demo season, or one of yours
daily-note = the same for everyone on { $date }
entry-name = Name
entry-rivals = Rivals
entry-season = Season
entry-seed = Seed
entry-start = Start
preset-standard = a week
preset-quick = three days
preset-sandbox = sandbox
about-standard = You start with $10,000 and three robots. Whoever is worth most when day 7 ends is champion.
about-quick = A short season of three days. It is unranked.
about-sandbox = No end, and a live clock that keeps running while you are away. It is unranked.
about-difficulty = Harder rivals play better. They never get more luck or know more than you.
about-seed = Any word or number gives a season that a friend can play too, unranked. Leave it empty for a fresh one.
saves-none = There is no saved game yet. Games save themselves as you play.
saves-folder = Saves are in { $path }
save-finished = finished
save-unreadable = unreadable
save-demo = Demo season
title-fame = Hall of fame, by { $skill ->
    [yes] skill
   *[no] net worth
}
fame-unranked = unranked
fame-daily = daily
fame-empty = Nobody yet. Finish a season to be the first.

setting-language = Language
setting-theme = Theme
setting-colours = Colours
setting-characters = Characters
setting-motion = Motion
setting-mouse = Mouse
setting-hints = First-game hints
setting-play-time = Minutes of play a day
setting-break = Break reminder, minutes
option-auto = auto
option-on = on
option-off = off
theme-dark = dark
theme-light = light
theme-colour-blind = colour-blind
theme-none = none
settings-keys = Keys can be rebound under [keys] in { $path }
settings-limits = Reads as: { $read }. A lower limit holds at once, a higher one only from the next day.
limit-minutes = { $minutes ->
    [0] no limit
   *[other] { $minutes } minutes
}
limit-unreadable = A limit is a plain amount, or - for none.

## Replays

replay-mode = { $playing ->
    [yes] ▶ replay ×{ $speed }
   *[no] ■ replay ×{ $speed }
}
replay-step = { $step }/{ $steps }
replay-swing = Biggest swing no. { $rank }: { $change }
branch-begun = This is a branch: a new, unranked save with fresh draws.
replay-no-branch = The season is over here. Step back to branch.
replay-unsound = That game's journal is damaged, so it cannot be replayed. `robot-arena verify` says where.

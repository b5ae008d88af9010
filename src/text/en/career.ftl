# A Career's events, refusals and manual.

refused-career_only = That belongs to a Career, and this is a Classic season. Start a Career to do it.
refused-classic_only = A Career does without that. Start a Classic season to do it.
refused-wrong_phase = That is for { $belongs ->
    [action] the day
    [match] the match
    [draft] the draft
    [next_season] the winter
   *[refit] the refit
}. { $now ->
    [action] End the day first
    [match] Finish the match first
    [draft] Take a gadget or the cash first
   *[refit] Finish the refit first
}.
refused-not_your_turn = It is another stable's turn. Wait for its move.
refused-outlasts_day = Today has too few actions left for that. End the day.
refused-already_bet = The book takes one bet a day against { $name }. Pick another opponent.
refused-over_book_cap = The book pays out { $cap } at most. Bet { $most } or less.
refused-crew_is_spent = The crew has { $left } left to mend with today. Leave the rest for tomorrow.
refused-crew_is_full = The crew has no room for another hand. Spend on the robots instead.
refused-team_is_mended = Tonight's team needs no mending. Any wear left feeds a gadget.
refused-garage_full = The garage is full: it holds { $holds }. Sell a robot first.
refused-over_power_cap = Power is capped at { $cap }, so { $name } has room for { $room } more. Add less, or build up another robot.
refused-not_in_team = { $name } is not in tonight's team. Send in one that is.
refused-robot_is_out = { $name } is out of this match. Send in a robot that is standing.
refused-winner_stays_on = The winner stays on. Send { $name } in again, with or without a boost.
refused-no_boost = You have no boosts left. Send the robot in without one.
refused-unknown_gadget = These rules have no gadget "{ $gadget }". Check its id.
refused-gadget_not_owned = You do not own { $gadget }. Fit one from your locker or another robot.
refused-not_in_locker = { $gadget } is not in your locker. Only a spare can go: take it off its robot first.
refused-no_fresh_cards = There are no other gadgets to deal. Take a card or the cash.
refused-not_on_offer = { $gadget } is not on offer to you. Choose one that is.
refused-not_fitted = { $name } does not carry { $gadget }. Choose a gadget that it has.
refused-already_fitted = { $name } already carries { $gadget }. Fit it to another robot.
refused-slots_full = { $name } has no free slot of its { $slots }. Replace a gadget, or take one off.
refused-locker_full = The locker is full: it holds { $holds }. Sell or fit a spare first.
refused-cannot_tune = { $gadget } is tuned already. Choose a gadget without a plus.
refused-same_weapon = { $name } already has that weapon. Choose another.
refused-bad_line_up = Name { $count } of your own robots for the team, each once.

## The news.

event-gadget = { $source ->
    [start] Your locker holds { $name }.
    [draft] You drafted { $name }. It is in your locker until you fit it.
    [salvage] You salvaged { $name }. It is in your locker until you fit it.
    [shop] You bought { $name }.
    [prize] You won { $name }.
   *[referee] You were given { $name }.
}
event-second-copy = { $source ->
    [draft] You drafted
    [salvage] You salvaged
    [shop] You bought
    [prize] You won
    [pit] You won
    [forge] The forge made
   *[referee] You were given
} another { $name }.
event-copy-tunes = Your { $name } is now tuned by its second copy.
event-copy-sold = Your { $name } was tuned already, so its second copy is sold for { $refund }.
event-fused = The forge fused { $one } and { $other } into { $legend }!
event-trained = { $name } gained { $points } power for the rounds it won.
event-gadget-sold = You sold { $name } for { $price }.
event-purchase = { $what ->
    [weapon] You changed a weapon
    [tuning] You tuned a gadget
    [crew] You hired a hand
   *[fresh_draft] You had new cards dealt
} for { $cost }.
event-draft-cash = You took { $cash } in place of a gadget.
event-offer-lapsed = The offer for { $name } lapsed at nightfall.
event-hardship = The hardship fund gives you { $amount } to bet with.
event-stable-mended = Every robot is mended, but for wear that its gadgets need.
event-team-mended = The crew mended the team: +{ $points } condition for { $cost }.
event-built-up = { $you ->
    [yes] You
   *[no] { $who }
} built { $name } up: +{ $points } power for { $cost }.
event-match = { $reader ->
    [winner] You beat { $loser }
    [loser] { $winner } beat you
   *[neither] { $winner } beat { $loser }
} { $score }{ $stage ->
    [semi] {" "}in the semi-finals
    [final] {" "}in the final
   *[night] {""}
}.
event-title = { $you ->
    [yes] You are champion!
   *[no] { $who } is champion.
}
moment-action = action { $number }
moment-night = night
spoken-score = { $one } to { $other }
swing-gadget = a gadget
swing-refit = the night's spending
swing-match = the night's match

## The manual. Each line of a page is one paragraph.

page-career = Career
page-edge = Edge
page-town = Town
page-book = Book
page-garage = Garage
page-match = Match
page-refit = Refit
page-gadgets = Gadgets
manual-house-rules = { $night ->
    [0] The final has a house rule, which binds
   *[other] Night { $night } and the final each have a house rule, which binds
} every robot of both sides. No gadget lifts it.
manual-champion = On night { $night } you meet the division's champion, who is sharper and better equipped than the rest.
manual-one-of-each = A stable holds one of each gadget. A second copy tunes the first and needs no room; if that is tuned already, the copy is sold.
manual-makers = At night each robot also has its maker's trait.
manual-set = { $name } (set of { $needs }). { $line }.
manual-career =
    Build robots that are better than they look, walk the town by day, and beat a rival's stable each night. The title is won in the ring: money is only a means.
    Each day goes town, refit, match, draft. Every match pays a purse: { $won } for a win, and { $lost } for a defeat.
    The division's { $stables } stables meet in pairs each night, up to night { $days }. The table goes by matches won, then by rounds won less rounds lost, then by the matches among those still level.
    After the last night the top four play semi-finals, first against fourth and second against third, and then a final. With fewer than four stables, the top two play the final. Every robot is mended and refitted before each. Whoever wins the final is champion.
manual-edge =
    Effective power is power × condition. Fighting power is effective power × your edge, and your chance is your share of the two fighting powers.
    Edge is weapon × (1 + bonuses) × multipliers × boost. Bonuses add up: +100% and +50% make +150%. A multiplier, such as ×2, multiplies all the rest.
    { $reversed ->
        [yes] Flipper beats spinner, wedge beats flipper, and spinner beats wedge.
       *[no] Spinner beats flipper, flipper beats wedge, and wedge beats spinner.
    } The robot that wins this pairing fights at { $weapon }.
    A robot has slots for gadgets ({ $slots }). Each gadget works by day, by night or both, and most wait for a situation that you can bring about.
    The order of the slots matters: some gadgets work on those beside them, and a jam takes the first that strengthens its robot.
    Different gadgets of one family on your team make a set, which takes no slot. Each family's sets are listed with its gadgets.
    A gadget that compares two robots on paper looks at effective power, never at edge. So do prices, at the yard and at the book.
manual-town =
    Each morning has a new map. You visit one stop in each row, and go straight on or one aside. Every stop shows what it holds, so look ahead.
    The middle column is the high street. It leads everywhere, but its prices and its pit's robots are { $markup } higher, and its bookmaker's caps lower.
    Everyone walks the same map, and sees the others' moves only when a row closes. Each stable has its own copy of a stop's stock, except at the yard.
    The pit is a fight for the gadget that a house robot wears. A defeat adds { $wear } wear. A gadget that you gain at a stop can be fitted there.
    A dealer sells one family, from { $common } for a common gadget to { $rare } for a rare one, in one coin at its anchor. Coins that you lack cost { $premium } over the market's price.
    Coins wander, and are pulled back toward their anchor. Only the exchange trades them, for a fee of { $fee }, and it tells you the next story.
    The forge tunes a gadget for { $tuning }, or melts two into the one that it shows for { $fusing }. Some pairs are a secret recipe, and fuse into a legend instead. The collection keeps those that you have found.
    A sponsor pays if tonight's match goes as the contract says. The scout and the scenes state what each answer costs and brings.
manual-book =
    A bookmaker takes a bet on one of its bouts, with any robot of yours. The odds go by effective power alone, so with an edge they pay more than is fair. Without one, a fight only costs you.
    The book remembers each robot until the winter. Each win shows it more of that robot's edge, and from win number { $wins } it pays fair odds. So an unknown robot is worth money.
    Each bout has a cap on its payout, stake included: around { $cap }, and highest against the strongest.
    Win or lose, a fight wears your robot by up to { $wear } × the opponent's share. Wear that is not mended stays for that night's match.
    At a tournament you pay a fee and make all your attempts. The longer the book's odds, the more a win scores. { $places ->
        [0] The prizes are cash.
        [one] First place wins a gadget as well as cash.
       *[other] The top { $places } win a gadget as well as cash.
    }
manual-garage =
    The garage holds { $garage }, and three fight at night. A spare robot can earn by day while the team stays fresh.
    The crew mends { $points } of condition a day by itself, at { $repair } a point. It starts with the team's most worn, and leaves the wear that a gadget needs.
    A workshop repairs every robot in full, changes a weapon ({ $weapon }), adds power, or finds a hand who mends { $hand } more a day. The first of up to { $hands } costs { $wage }, the second twice that, and so on.
    The cap on power rises each day, from { $first } to { $cap }. A point costs { $price } on the weakest robot, and { $dearest } at the last cap.
    At the yard, sealed bids are tried from the highest down. Each is accepted with chance { $acceptance } × (bid ÷ price)², and a rejected one costs { $penalty } of the bid. A gadget adds { $share } of its price to its robot's.
manual-match =
    Three robots a side fight one round at a time. The loser is out and the winner stays on, at { $fatigue } for each round that it has won. The last side standing wins.
    A round is the best of three draws, so it favours the stronger robot more than a fight by day does.
    Each side starts with { $boosts ->
        [0] no boost, unless a gadget brings one
        [one] 1 boost
       *[other] { $boosts } boosts
    }. A boost is { $boost } for one round.
    Whoever holds the ring says first whether they boost. The other side answers with a robot, and a boost or none. In the first round, the stable higher in the table goes first. Nothing is hidden.
    Wear comes only after the match. Then the coach names the choice that cost you most, apart from the luck, and counts the slips: picks that cost a point or more of the chance. Your chance of a match supposes the best play on both sides.
manual-refit =
    After a match you draft one gadget of { $cards }, or take { $cash }. After a win one card is salvage, a copy of a gadget that you beat; after a defeat you choose from { $consolation }. New cards cost { $fresh }, and double that each further time in a night. The cards lean to your families and recipes.
    The refit is for moving gadgets and naming the team, and each change can be undone. Rivals refit first, so you build against a known stable.
    The grid gives the chance of a plain round between each pair. A dry run gives the exact chance of the match, and a refit has { $runs }. Afterwards the coach names the best change that you missed.
    Tuning lasts the season, and a plus marks it. It turns { $bonus } into { $tuned_bonus }, and { $times } into { $tuned_times }. Drawbacks stay as they are, and a gadget with nothing to raise gains { $gift }.
    The locker holds { $locker }, and a spare sells for { $resale } of its price.

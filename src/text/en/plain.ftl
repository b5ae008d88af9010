## Plain mode's own menus and prompts. Only a prompt ends in a colon.

plain-welcome = Robot Arena. Answer with a number and Enter. Anywhere, b goes back and q saves and quits. From any menu, m goes to the main one.
plain-words-back = b back
plain-words-main = m menu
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
plain-choose-or-take = Choose 1 to { $count }, or Enter for { $usual }:
plain-ask = { $some ->
    [yes] { $question }, or Enter for { $usual }:
   *[no] { $question }:
}
plain-confirm = Go ahead? y or n:
plain-no-such-choice = Type a number from 1 to { $count }. Enter lists the choices, b goes back, m goes to the main menu, and q saves and quits.
plain-nothing = { $title }: there is nothing here now.
plain-too-long = That line is over { $most } bytes, so it was ignored. Type a shorter answer.
plain-not-text = That line could not be read as text, so it was ignored. Type it again, or set your terminal to UTF-8.
plain-pasted = Several lines came at once, so they were ignored. Type one answer at a time.
plain-word-too-long = That is too long. Use at most { $most } characters.
plain-help =
    Type a choice's number and Enter. Enter alone reads the list again, or takes the answer that the prompt suggests.
    After a deed you stay where you are. From any menu, m goes to the main one. By day, 9 there reads your whole status.
    Anywhere, b goes back one level, and q or Ctrl-C saves and quits. The game also saves itself as you play.
    Amounts take 1500, $1,500.50, 1.5k, 25% or max, and are read back before anything is spent.
    The clock moves only when you act or wait.
plain-limit = { $name }, or - for no limit
plain-setting-changed = The setting is changed.
plain-fame = { $rank }: { $name }, worth { $worth }, skill { $skill }, finished { $place } of { $players }, { $date }
plain-in-fame = This season is in the hall of fame.
plain-main-menu = Main menu
plain-arena = Arena: fight
plain-garage = Garage: repair, upgrade or sell
plain-yard = Yard: bid for robots
plain-market = Market: coins and tips
plain-wait = Wait a tick: takes { $time }
plain-skip = Skip to the next opening, story or day: takes { $time }
plain-status-and-quests = Status and quests
plain-more = More: settings, limits, saving, replay, retiring
plain-status-time = { $over ->
    [yes] over
   *[no] { $time }, { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    } left
}
plain-status-cash = cash { $cash }
plain-status-worth = worth { $worth }
plain-status-place = { $place } of { $players }
plain-today = { $gain } today
plain-progress = { $goal }, { $count } of { $target } so far
plain-luck = Your gain is { $gain }: skill { $skill }, luck { $luck }.
plain-profiles = Players and their robots
plain-profile = Team: { $team }. Worth last night: { $worth }.
plain-date = Day { $day }, { $time }
plain-older = older news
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

## The arena, the garage, the yard and the market.

plain-made-by = { $name } by { $maker }
plain-owner = owned by { $name }
plain-fitness = power { $power }, condition { $condition }
plain-power = { $worn ->
    [yes] power { $effective } of { $power }
   *[no] power { $power }
}
plain-challenge = { $opponent }{ $same ->
    [yes] :
   *[no] {"."} With { $robot }:
} { $odds }
plain-resting = resting for { $wait }
plain-used-up = no more attempts against it today
plain-paid = It has cost you { $paid }.
plain-projected = { $place }: { $name }, { $total }{ $pending ->
    [yes] , of which { $prizes } is pending prizes
   *[no] {""}
}
plain-no-attempts = { $title }: you have no more attempts today.
plain-entry = { $tournament }: entry costs { $fee }, and you have { $cash }.
plain-offer-range = an offer of { $low } to { $high }
plain-sale = This sells { $name } for { $offer }, and you cannot buy it back.
plain-sold-by = Last sold by { $name }.
plain-typical-bid = { $share } is { $amount }: { $chance } chance, { $gain } if accepted, { $loss } if not.
plain-left-yard = That robot is no longer for sale.
plain-same-bid = the same bid again
plain-another-bid = another bid
plain-bid-table = what a bid gets
plain-same-order = the last order again
plain-anchor = Its anchor is { $anchor }.
plain-price-held = { $coin } is at { $price }. Yours would sell for { $value }: { $gain }.

## Notation, as it is said aloud.

spoken-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
spoken-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
spoken-seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
spoken-multiple = { $factor } { $once ->
    [yes] time
   *[no] times
}
spoken-about = about { $amount }
spoken-times-as-much = times
spoken-multiplied-by = times
spoken-divided-by = divided by
spoken-squared = squared

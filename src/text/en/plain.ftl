## Plain mode's own menus and prompts. Only a prompt ends in a colon.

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
plain-choose-or-take = Choose 1 to { $count }, or Enter for { $usual }:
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
plain-luck = Your gain is { $gain }: skill { $skill }, luck { $luck }.
plain-profiles = Players and their robots
plain-profile = Team: { $team }. Worth last night: { $worth }.
plain-news = Day { $day }, { $time }. { $line }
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

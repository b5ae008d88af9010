## What a visitor to a server reads. `hosted-KEY` takes the place of KEY, and is given no path.

# For any other message that would name a file.
trouble-at-the-host = The server had trouble with something that it keeps for you. Try again, or tell its host.
hosted-store-locked = That game is still open from your last login. Try again in a moment.
hosted-store-missing = That game is no longer on the server.
hosted-store-damaged = That game is damaged, and has been left as it is. Tell the host.
hosted-save-failing = NOT SAVED: the server cannot write. The last save is intact; retrying.
hosted-save-recovered = That game was damaged, so its backup was opened.
hosted-save-shortened = That game is damaged, so it ends at step { $step }.
hosted-save-seasons-lost = Some seasons of this game are lost, and cannot be replayed.
hosted-save-rescued = The host can recover the game.
hosted-saved-as = Saved. It is under Your own games.
hosted-saves-folder = The server keeps your games with your account.
hosted-settings-keys = The server keeps your settings with your account.
hosted-keys-layout = The game's keys are Latin letters. Switch your keyboard's layout.
hosted-replay-unsound = That game's journal is damaged, so it cannot be replayed.
hosted-about-code = Paste your friend's code, or the whole message that holds it.
hosted-code-not-one = That is not a stable's code. A code begins with ra1- or ra2-; copy it from its start.
hosted-stable-written = It works on any machine that has the game.
hosted-do-title = lobby
hosted-item-quit = Back to the lobby
hosted-too-small = Robot Arena needs 80×24, and this is { $width }×{ $height }. Enlarge it; nothing is lost. Or press q, and run ssh with -T for plain lines at any size.
hosted-plain-more = More: settings, limits, the lobby, quitting
hosted-plain-career-more = More: settings, limits, the lobby, quitting

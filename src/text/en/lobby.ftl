## A server's lobby. An `about` has two rows of 78 columns, and a table's shares them with the names of its people.

lobby-title = Lobby
lobby-here = { $count } here
lobby-back = Back
lobby-farewell = Until next time. The same ssh line brings you back.
lobby-more = { $count } more

lobby-your-table = Your table
lobby-join = Join { $name }
lobby-open = Open a table
lobby-open-note = play with others
lobby-open-about = Build robots that are better than they look, and fight your friends' with them. Everyone here sees your table, and can join it with one key.
lobby-town-note = start at once
lobby-watch = Watch { $name }
lobby-watch-town = Watch the town
lobby-watch-any = Watch a table
lobby-tables = { $count ->
    [one] 1 table
   *[other] { $count } tables
}
lobby-daily-note = one try, and a board
lobby-daily-terms = The same for everyone on { $date }. You have one try at each, and its seed is secret.
lobby-own = Your own games
lobby-own-note = against the computer
lobby-own-about = A whole Career or a Classic week at your own pace, kept on the server. A first Career teaches the game as you play.
lobby-boards = Boards
lobby-boards-about = Today's challenges, your record against each person, and the replays of your tables.
lobby-people = Who is here
lobby-people-about = What everyone is doing. You can mute someone there.
lobby-account = Settings and keys
lobby-account-about = Your language, colours and limits, and a way to log in from another computer.

## Tables

lobby-about-season = Walk the town by day to build three robots, and fight another stable each night.
lobby-about-week = The original game: fight, trade robots and coins, and end the week worth the most.
lobby-about-town = Classic without an end: fight, and trade robots and coins. People come and go.
lobby-about-draft = Two people pick gadgets in turn for the same robots, and fight one match.
lobby-about-challenge = Two people fight one match with the stables of their own Careers.
lobby-about-daily = Your one try at today's challenge.
lobby-seats = { $seats ->
    [2] for 2
   *[other] for 2 to { $seats }
}
lobby-seated = { $count } of { $seats }
lobby-paused = paused
lobby-at-the-table = At the table: { $names }.
lobby-awaits-company = Everyone in the lobby can see it. It can start once someone joins.
lobby-awaits-you = Start when everyone is here.
lobby-awaits-opener = You have a seat. The game opens by itself when { $name } starts it.
lobby-start = Start
lobby-wait = Wait here
lobby-sit = Back to your seat
lobby-pace = Timer
lobby-pace-week = A tick lasts at most { $tick }. Choose this again for the next setting.
lobby-pace-career = The table waits { $choice } for a stop or a card, { $refit } for a refit and { $pick } for a pick in a match. Choose this again for the next setting.
lobby-pace-off = The table waits for everyone who is at it. Choose this again for the next setting.
lobby-pace-is = Timer: { $pace }.
lobby-bring = Bring
lobby-bring-code = Bring a stable by its code
lobby-bring-about = Fight with a stable of your own. Whoever brings none borrows one.
lobby-your-code = Your code
lobby-code-about = Paste your stable's code. At home it is under Friends, as Share your stable.
lobby-brought = You will fight with { $robots }.
lobby-leave = Give up your seat
lobby-leave-warning = You cannot get this seat back.
lobby-leave-town-warning = You lose your robots, coins and cash. You can make a fresh start in { $days ->
    [one] 1 day
   *[other] { $days } days
}.
lobby-stay = Keep your seat
lobby-table-gone = That table has closed.

## Boards and people

lobby-leads = { $name } leads
lobby-no-daily = Nobody has finished it today.
lobby-rivalries = Head to head
lobby-rivalries-about = Your record against each person whom you have played.
lobby-record = won { $won }, lost { $lost }
lobby-no-rivalries = You have not finished a game against anyone yet.
lobby-finished = Finished tables
lobby-finished-about = Watch one of your games again.
lobby-none-finished = None of your tables has finished yet.
lobby-nobody-else = Nobody else is here now.
lobby-also-here = Also here: { $names }.
lobby-in-the-lobby = in the lobby
lobby-playing-alone = playing alone
lobby-at-a-table = at a table
lobby-watching = watching
lobby-muted = muted
lobby-mute-about = Choose to mute. You then see nothing that they say, and they are not told.
lobby-unmute-about = Choose to see what they say again.

## The account

lobby-settings-about = They belong to your account, and change nothing for anyone else.
lobby-add-key = Add another computer
lobby-add-key-about = Gives a line to run there, which adds that computer's ssh key to your account.
lobby-key-line = Run the line below on the other computer. It works once, within 7 days. Whoever runs it can play as you, so keep it to yourself.

## Chat

lobby-chat = Chat
lobby-table-chat = Table chat
lobby-chat-how = Press { $key } to say something.
lobby-chat-mute = mute NAME · unmute NAME
lobby-says = { $name } says: { $words }
lobby-said = Sent.
lobby-chat-plain = To chat, type / and your words at any prompt. /mute NAME hides what someone says, and /unmute NAME shows it again.
lobby-words-mute = mute
lobby-words-unmute = unmute
lobby-no-such-person = Nobody else here has that name, so nothing was done or said.
lobby-mute-done = { $muted ->
    [yes] { $name } is muted.
   *[no] { $name } is no longer muted.
}
do-chat = chat
do-new-chat = chat ●
do-say = say it
do-bring = bring it

# A server's tables: their kinds, their timers, and what the club refuses.
club-season = Career season
club-week = Classic week
club-town = Standing town
club-draft = Drafted exhibition
club-challenge = Own-stable exhibition
club-daily-career = Daily Career
club-daily-classic = Daily Classic
club-pace-brisk = brisk
club-pace-usual = usual
club-pace-relaxed = relaxed
club-pace-off = no timer

## Refusals
club-no-such-table = That table has closed. Choose another.
club-full = Every seat there is taken. Watch it, or open another table.
club-started = That table has already started. Watch it, or open another.
club-not-started = That table has not started yet.
club-not-your-table = You have no seat at that table.
club-not-the-opener = Only the table's opener can do that. Ask in the chat.
club-too-few = A table needs two people. Wait for a friend, or play one of your own games.
club-too-many-tables = You have as many unfinished tables as you may: { $most }. Finish one, or give up your seat at one.
club-too-soon = You gave up a stable in the town. You can start afresh in { $days ->
    [one] a day
   *[other] { $days } days
}.
club-illegal-stable = That stable cannot play at this table, under this server's rules. Bring another.
club-unplayable = This server's rules cannot start that game for these people. Try with fewer, or tell the host.
club-tried-today = You have had today's try. The next challenge comes at midnight UTC.
club-sealed = Others may still be playing on that seed. A daily can be replayed two days after its date.
club-private = A daily cannot be watched, since you could learn what it holds.
club-chat-too-long = That is too long. A line has at most { $most } characters.
club-chat-too-fast = That is too many lines at once. Wait a few seconds.
club-too-many-moves = That is all the moves that one turn may have. Go on to the next.
club-storage = The server cannot store or read that just now. Try again later, or tell the host.

## The end of a visit
club-replaced = You have logged in somewhere else, and your seat has gone there with you.
club-closing = The server is closing. Your games are saved; come back when it is up again.
club-removed = The host has closed your account.

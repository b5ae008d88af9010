# Getting into a server, and being sent off it. Whatever is said before a login is said in every language, in ASCII.

door-full = The server is full. Try again later.
door-too-many-from-address = Too many connections come from your address. Close one, and try again.
door-too-often = Your address connects too often. Try again in a few seconds.
door-too-many-logins = Too many people are logging in. Try again in a minute.
door-login-too-slow = Logging in took too long. Connect again.
door-not-invited = Only the invited get in: ask the host for an invitation. If you have a passphrase, type it.
door-invitation-expired = This invitation has expired. Ask the host for a new one.
door-invitation-used = To come back, type your passphrase. If you have none, this invitation has been used: ask the host for a new invitation.
door-name-taken = That name is taken. Type its passphrase, or connect with another name before the @.
door-wrong-passphrase = That passphrase is not known here.
door-passphrase = Passphrase
door-banned = The host has banned this account.
door-removed = The host has removed this account.
door-too-many-keys = This account already has { $most } keys, which is the limit. Ask the host to invite you again.
door-too-many-accounts = This server takes no more accounts. Ask the host for an invitation.
door-too-many-sign-ups = Too many new accounts have come from your address. Try again in an hour.
door-only-the-game = This server runs no command, scp or sftp. Connect with ssh alone to play.
door-idle = You pressed no key for a long time, so the connection was closed. Connect again to go on.
door-too-much-input = Too much input came at once, so the connection was closed. Connect again to go on.
door-fault = Something went wrong on the server. Connect again, and tell the host if it keeps happening.
door-welcome =
    Welcome to Robot Arena, { $name }.
    You came without an SSH key of your own, so this is your passphrase:

    { $passphrase }

    Write it down: it is not shown again.
    Next time, connect with the same line and type it.
door-press-enter = Press Enter to go in.

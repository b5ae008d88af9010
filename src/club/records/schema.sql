-- `likeness` is a name without what could make two names look alike.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    likeness TEXT NOT NULL UNIQUE,
    joined_at INTEGER NOT NULL,
    is_banned INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A key's fingerprint, or the hash of a passphrase.
CREATE TABLE credentials (
    digest TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    is_key INTEGER NOT NULL
) STRICT;
CREATE INDEX credentials_by_account ON credentials (account);

-- `account` is empty until a newcomer has used the invitation.
CREATE TABLE invitations (
    digest TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    likeness TEXT NOT NULL,
    account INTEGER REFERENCES accounts ON DELETE CASCADE,
    replaces_credentials INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    is_used INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Where invitations send people.
CREATE TABLE address (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    host TEXT NOT NULL,
    port INTEGER NOT NULL
) STRICT;

-- `roll` is JSON: the table's kind, its timer and its people. Its game is a save of its own.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    roll TEXT NOT NULL,
    is_finished INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Where an account's next login starts, if not in the lobby.
CREATE TABLE places (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
) STRICT;

CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    rank INTEGER NOT NULL,
    PRIMARY KEY (table_id, account)
) STRICT;
CREATE INDEX results_by_account ON results (account);

-- Meetings and tries outlive their tables.
CREATE TABLE meetings (
    table_id INTEGER NOT NULL,
    winner INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    loser INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    times INTEGER NOT NULL,
    PRIMARY KEY (table_id, winner, loser)
) STRICT;
CREATE INDEX meetings_by_winner ON meetings (winner);
CREATE INDEX meetings_by_loser ON meetings (loser);

CREATE TABLE daily_seeds (
    date TEXT NOT NULL,
    challenge TEXT NOT NULL,
    seed TEXT NOT NULL,
    PRIMARY KEY (date, challenge)
) STRICT;

-- `score` is JSON, and empty unless the try has earned a place on the board.
CREATE TABLE daily_tries (
    table_id INTEGER PRIMARY KEY,
    date TEXT NOT NULL,
    challenge TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    score TEXT,
    UNIQUE (date, challenge, account)
) STRICT;

CREATE TABLE mutes (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    muted INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, muted)
) STRICT;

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

-- Times are milliseconds since 1970. Columns that end in _id and reference nothing are Discord's.
-- Posted buttons carry the ids of challenges and games, so AUTOINCREMENT keeps them from reuse.

CREATE TABLE servers (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL
) STRICT;

CREATE TABLE players (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE boards (
    id     INTEGER PRIMARY KEY,
    layout TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE challenges (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id     INTEGER NOT NULL REFERENCES servers,
    channel_id    INTEGER NOT NULL,
    message_id    INTEGER,
    challenger_id INTEGER NOT NULL REFERENCES players,
    opponent_id   INTEGER REFERENCES players, -- NULL: anyone
    colour        TEXT,                       -- the challenger's; NULL: random
    rematch_of    INTEGER REFERENCES games,
    state         TEXT NOT NULL,
    created_at    INTEGER NOT NULL,
    closed_at     INTEGER
) STRICT;

CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;

CREATE TABLE games (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id       INTEGER NOT NULL REFERENCES servers,
    challenge_id    INTEGER NOT NULL UNIQUE REFERENCES challenges,
    board_id        INTEGER NOT NULL REFERENCES boards,
    red_id          INTEGER NOT NULL REFERENCES players,
    black_id        INTEGER NOT NULL REFERENCES players,
    revision        INTEGER NOT NULL DEFAULT 0,
    origin_id       INTEGER NOT NULL, -- the channel where it began
    channel_id      INTEGER NOT NULL, -- where its posts go
    post_channel_id INTEGER,          -- its newest post
    post_message_id INTEGER,
    started_at      INTEGER NOT NULL,
    ended_at        INTEGER,
    ending          TEXT,
    winner          TEXT,
    CHECK (red_id <> black_id),
    CHECK ((ended_at IS NULL) = (ending IS NULL))
) STRICT;

CREATE INDEX games_by_red     ON games (red_id, ended_at);
CREATE INDEX games_by_black   ON games (black_id, ended_at);
CREATE INDEX games_by_origin  ON games (origin_id, ended_at);
CREATE INDEX games_by_channel ON games (channel_id, ended_at);

CREATE TABLE moves (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number    INTEGER NOT NULL, -- from 1
    move      TEXT NOT NULL,    -- a1-a3
    played_at INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

-- A summary of the finished games, written with each result.
CREATE TABLE standings (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL REFERENCES players,
    wins      INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id    INTEGER REFERENCES games ON DELETE CASCADE,
    channel_id INTEGER,       -- NULL: wherever the game is played by then
    notice     TEXT NOT NULL, -- JSON
    is_tidying INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0,
    not_before INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX outbox_in_order ON outbox (is_tidying, id);
CREATE INDEX outbox_by_game  ON outbox (game_id, is_tidying, id);

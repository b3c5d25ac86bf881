-- Columns that end in _at are wall time, in milliseconds since 1970. Those marked "playing" are
-- readings of the stopwatch, in milliseconds. An _id that references nothing is Discord's.
-- Posted buttons carry ids, so AUTOINCREMENT keeps those from being used twice.

CREATE TABLE stopwatch (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    reading INTEGER NOT NULL
) STRICT;

INSERT INTO stopwatch VALUES (1, 0);

CREATE TABLE servers (
    id               INTEGER PRIMARY KEY,
    discord_language TEXT NOT NULL,
    chosen_language  TEXT NOT NULL DEFAULT 'auto',
    games_channel_id INTEGER,
    clock            TEXT NOT NULL
) STRICT;

CREATE TABLE players (
    id               INTEGER PRIMARY KEY,
    name             TEXT NOT NULL,
    discord_language TEXT NOT NULL DEFAULT 'en',
    chosen_language  TEXT NOT NULL DEFAULT 'auto',
    reminders        TEXT NOT NULL DEFAULT 'thread',
    previews         INTEGER NOT NULL DEFAULT 0,
    challengers      TEXT NOT NULL DEFAULT 'anyone'
) STRICT;

CREATE TABLE blocks (
    player_id  INTEGER NOT NULL REFERENCES players,
    blocked_id INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (player_id, blocked_id)
) STRICT, WITHOUT ROWID;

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
    clock         TEXT NOT NULL,
    rated         INTEGER NOT NULL,
    level         INTEGER,                    -- if the opponent is the computer
    board_number  INTEGER,                    -- NULL: the standard board
    rematch_of    INTEGER REFERENCES games,
    state         TEXT NOT NULL,
    created_at    INTEGER NOT NULL,
    closed_at     INTEGER,
    alarm         INTEGER                     -- playing; NULL once it is closed
) STRICT;

CREATE INDEX challenges_by_pair    ON challenges (challenger_id, opponent_id, closed_at);
CREATE INDEX challenges_open       ON challenges (challenger_id) WHERE alarm IS NOT NULL;
CREATE INDEX challenges_by_alarm   ON challenges (alarm) WHERE alarm IS NOT NULL;
CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;

CREATE TABLE games (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id       INTEGER NOT NULL REFERENCES servers,
    challenge_id    INTEGER NOT NULL UNIQUE REFERENCES challenges,
    board_id        INTEGER NOT NULL REFERENCES boards,
    red_id          INTEGER NOT NULL REFERENCES players,
    black_id        INTEGER NOT NULL REFERENCES players,
    stakes          TEXT NOT NULL,
    revision        INTEGER NOT NULL DEFAULT 0,
    turns           INTEGER NOT NULL DEFAULT 0,

    origin_id       INTEGER NOT NULL, -- the channel where it began
    channel_id      INTEGER NOT NULL, -- where its posts go
    parent_id       INTEGER,          -- where they go if that is lost
    post_channel_id INTEGER,          -- its newest board
    post_message_id INTEGER,
    post_revision   INTEGER,

    clock           TEXT NOT NULL,
    red_left        INTEGER NOT NULL DEFAULT 0,
    black_left      INTEGER NOT NULL DEFAULT 0,
    allotted        INTEGER NOT NULL DEFAULT 0,
    running_since   INTEGER,          -- playing
    reminded        INTEGER NOT NULL DEFAULT 0,
    is_seen         INTEGER NOT NULL DEFAULT 0,
    held_since      INTEGER,          -- playing
    held_retries    INTEGER NOT NULL DEFAULT 0,
    alarm           INTEGER,          -- playing
    thinking_since  INTEGER,          -- playing; NULL unless the computer is to move

    started_at      INTEGER NOT NULL,
    ended_at        INTEGER,
    ending          TEXT,
    colour          TEXT,             -- the winner, or whoever aborted it
    is_annulled     INTEGER NOT NULL DEFAULT 0,
    CHECK (red_id <> black_id),
    CHECK ((ended_at IS NULL) = (ending IS NULL))
) STRICT;

CREATE INDEX games_by_red     ON games (red_id, ended_at);
CREATE INDEX games_by_black   ON games (black_id, ended_at);
CREATE INDEX games_by_pair    ON games (red_id, black_id, server_id, started_at);
CREATE INDEX games_by_server  ON games (server_id);
CREATE INDEX games_by_origin  ON games (origin_id, ended_at);
CREATE INDEX games_by_channel ON games (channel_id, ended_at);
CREATE INDEX games_thinking   ON games (thinking_since) WHERE thinking_since IS NOT NULL;
CREATE INDEX games_by_alarm   ON games (alarm) WHERE alarm IS NOT NULL;

CREATE TABLE moves (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number    INTEGER NOT NULL, -- from 1
    move      TEXT NOT NULL,    -- a1-a3
    played_at INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE offers (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    colour     TEXT NOT NULL,
    turn       INTEGER NOT NULL,
    state      TEXT NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    UNIQUE (game_id, colour, turn)
) STRICT;

-- Reminders and DMs whose buttons go when the game's next board is posted.
CREATE TABLE loose_posts (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, channel_id, message_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE vacations (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL REFERENCES players,
    start     INTEGER NOT NULL, -- playing
    finish    INTEGER NOT NULL, -- playing
    alarm     INTEGER           -- playing: the warning, then the finish; NULL once it is over
) STRICT;

CREATE INDEX vacations_by_player ON vacations (server_id, player_id, finish);
CREATE INDEX vacations_by_alarm  ON vacations (alarm) WHERE alarm IS NOT NULL;
CREATE UNIQUE INDEX vacations_current ON vacations (server_id, player_id) WHERE alarm IS NOT NULL;

-- Games that were won, lost or drawn, in the order in which they ended. Ratings are NULL in a
-- casual one.
CREATE TABLE results (
    id           INTEGER PRIMARY KEY,
    game_id      INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    red_before   REAL,
    red_after    REAL,
    black_before REAL,
    black_after  REAL
) STRICT;

-- What a server's results add up to.
CREATE TABLE standings (
    server_id     INTEGER NOT NULL REFERENCES servers,
    player_id     INTEGER NOT NULL REFERENCES players,
    rating        REAL NOT NULL,
    deviation     REAL NOT NULL,
    volatility    REAL NOT NULL,
    rated_at      INTEGER,
    opponents     TEXT NOT NULL, -- JSON: the first three in rated games
    wins          INTEGER NOT NULL,
    losses        INTEGER NOT NULL,
    draws         INTEGER NOT NULL,
    casual_wins   INTEGER NOT NULL,
    casual_losses INTEGER NOT NULL,
    casual_draws  INTEGER NOT NULL,
    active_at     INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;

-- Each player's latest puzzle, and their streak. Days are counted from 1970.
CREATE TABLE attempts (
    player_id  INTEGER PRIMARY KEY REFERENCES players,
    revision   INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    day        INTEGER,
    puzzle     TEXT NOT NULL,
    is_solved  INTEGER NOT NULL,
    streak     INTEGER NOT NULL,
    streak_day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    touched_at INTEGER NOT NULL
) STRICT;

CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id     INTEGER REFERENCES games ON DELETE CASCADE,
    channel_id  INTEGER,       -- with dm_id NULL too: wherever the game is played by then
    dm_id       INTEGER REFERENCES players,
    notice      TEXT NOT NULL, -- JSON
    is_tidying  INTEGER NOT NULL,
    is_fallback INTEGER NOT NULL DEFAULT 0,
    created_at  INTEGER NOT NULL,
    attempts    INTEGER NOT NULL DEFAULT 0,
    not_before  INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX outbox_in_order ON outbox (is_tidying, id);
CREATE INDEX outbox_by_game  ON outbox (game_id, is_tidying, id);

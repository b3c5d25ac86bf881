ALTER TABLE players ADD COLUMN forced_moves INTEGER NOT NULL DEFAULT 0;

-- How many of the last moves came at one go, and so share a post.
ALTER TABLE games ADD COLUMN chain INTEGER NOT NULL DEFAULT 1;

CREATE TABLE plans (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    colour  TEXT NOT NULL, -- its owner's
    moves   TEXT NOT NULL  -- those still to come, with spaces between
) STRICT;

CREATE INDEX plans_by_game ON plans (game_id);

-- Lessons that have been begun and not finished.
CREATE TABLE lessons (
    player_id  INTEGER PRIMARY KEY REFERENCES players,
    step       INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    touched_at INTEGER NOT NULL
) STRICT;

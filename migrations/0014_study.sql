-- A puzzle in hand has a board, a source and a goal. Each of the earlier ones was a win on the
-- standard board, and keeps its number as an id that no puzzle of today has.
CREATE TABLE new_attempts (
    player_id     INTEGER PRIMARY KEY REFERENCES players,
    revision      INTEGER NOT NULL,
    puzzle_id     TEXT NOT NULL,
    source        TEXT NOT NULL,
    board         TEXT NOT NULL,    -- packed
    puzzle        TEXT NOT NULL,    -- what remains: the goal, and the moves so far
    is_solved     INTEGER NOT NULL,
    is_clean      INTEGER NOT NULL, -- there has been no wrong try and no hint
    hints         INTEGER NOT NULL, -- how many have been given for this move
    streak        INTEGER NOT NULL,
    streak_day    INTEGER NOT NULL,
    forfeited_day INTEGER NOT NULL,
    level         INTEGER NOT NULL,
    first_tries   INTEGER NOT NULL, -- how many have moved the level
    channel_id    INTEGER NOT NULL,
    touched_at    INTEGER NOT NULL
) STRICT;

INSERT INTO new_attempts
SELECT player_id, revision, printf('%08x', number),
       coalesce('daily ' || day,
                CASE number % 3 WHEN 1 THEN 'graded easy' WHEN 2 THEN 'graded medium' ELSE 'graded hard' END),
       'mjLXklfCcPcZAgeSLLSgEZYRgdBLgguggIBgfRZZEgSLLQgcEVdOeDeklZHmj', 'win=' || puzzle,
       is_solved, 0, 0, streak, streak_day, forfeited_day, 0, 0, channel_id, touched_at
FROM attempts;

DROP TABLE attempts;
ALTER TABLE new_attempts RENAME TO attempts;

-- Every puzzle that a player has been shown, with how their latest go at it began, until one is right.
CREATE TABLE puzzle_results (
    player_id INTEGER NOT NULL REFERENCES players,
    puzzle_id TEXT NOT NULL,
    first_try TEXT,             -- 'right', 'wrong' or 'helped', and NULL until there is one
    day       INTEGER NOT NULL, -- when that was
    PRIMARY KEY (player_id, puzzle_id)
) STRICT, WITHOUT ROWID;

-- How far a player is in each chapter of the course that they have begun.
CREATE TABLE chapters (
    player_id INTEGER NOT NULL REFERENCES players,
    idea      TEXT NOT NULL,
    solved    INTEGER NOT NULL, -- how many of its positions
    day       INTEGER NOT NULL, -- when the last of them was
    PRIMARY KEY (player_id, idea)
) STRICT, WITHOUT ROWID;

-- The games that have been searched for a player's mistakes.
CREATE TABLE searched_games (
    player_id INTEGER NOT NULL REFERENCES players,
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (player_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX searched_games_by_game ON searched_games (game_id);

-- The latest mistake has the highest id.
CREATE TABLE mistakes (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players,
    puzzle_id TEXT NOT NULL,
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    played    INTEGER NOT NULL, -- how many moves came before it
    goal      TEXT NOT NULL,
    UNIQUE (player_id, puzzle_id)
) STRICT;
CREATE INDEX mistakes_by_game ON mistakes (game_id);

ALTER TABLE players ADD COLUMN view TEXT NOT NULL DEFAULT 'red';
ALTER TABLE players ADD COLUMN coach TEXT NOT NULL DEFAULT 'auto';
ALTER TABLE players ADD COLUMN has_done_lesson INTEGER NOT NULL DEFAULT 0;

-- JSON: why each of the last moves was made for its player. It is empty after a move by hand alone.
ALTER TABLE games ADD COLUMN automatic TEXT NOT NULL DEFAULT '[]';

-- Steady time: when the player to move last skipped the game in their round.
ALTER TABLE games ADD COLUMN skipped INTEGER;

-- The challenge from which the lesson was opened. It may have been deleted since.
ALTER TABLE lessons ADD COLUMN challenge_id INTEGER;

-- The last day whose puzzle the player gave up by looking at its solution.
ALTER TABLE attempts ADD COLUMN forfeited_day INTEGER NOT NULL DEFAULT 0;

CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    remarks TEXT NOT NULL -- JSON
) STRICT;

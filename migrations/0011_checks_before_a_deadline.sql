-- Playing time: when Discord was last asked, after a last warning, whether its player could answer.
ALTER TABLE games ADD COLUMN checked_at INTEGER NOT NULL DEFAULT 0;

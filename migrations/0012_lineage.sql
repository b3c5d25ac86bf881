-- What tells this database from any other, and one of its histories from the next.
CREATE TABLE lineage (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    database_id    INTEGER NOT NULL, -- its copies have the same
    history        TEXT NOT NULL,    -- it begins every control, and a restore changes it
    is_new         INTEGER NOT NULL, -- until it is known that no database has been lost
    starts_and_stops INTEGER NOT NULL DEFAULT 0,
    -- The history of the backup that was last restored, and that backup's steady time.
    parent_history TEXT,
    parent_until   INTEGER,
    is_restored    INTEGER NOT NULL DEFAULT 0, -- until the games have been put right
    -- These two are set only in the bot's own backups.
    backup_number  INTEGER NOT NULL DEFAULT 0,
    backed_up_at   INTEGER
) STRICT;

-- The controls of an older database have been posted without a history.
INSERT INTO lineage (id, database_id, history, is_new)
SELECT 1, random(), iif(is_new, substr(hex(randomblob(3)), 2) || '@', ''), is_new
FROM (SELECT user_version = 0 AS is_new FROM pragma_user_version);

-- The board of this revision says that the game has been restored.
ALTER TABLE games ADD COLUMN restored_revision INTEGER;

-- A game against the computer is private. It belongs to server 0, is played in channel -1, and has
-- the origin 'practice'.
CREATE TABLE practice_games (
    game_id    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    help       TEXT NOT NULL,   -- 'none', 'warned' or 'given'
    touched_at INTEGER NOT NULL -- when it was last shown
) STRICT;

-- The revision rises with each move and at the end, so any other count shows a takeback or a retry.
INSERT INTO practice_games (game_id, help, touched_at)
SELECT id,
       iif(revision = (SELECT count(*) FROM moves WHERE game_id = games.id) + (ended_at IS NOT NULL)
               AND ending IS NOT 'ruling', 'none', 'given'),
       coalesce((SELECT max(played_at) FROM moves WHERE game_id = games.id), started_at)
FROM games WHERE coalesce(red_level, black_level) IS NOT NULL;

INSERT OR IGNORE INTO servers (id, discord_language, clock)
SELECT 0, 'en', 'none' WHERE EXISTS (SELECT 1 FROM practice_games);

DELETE FROM outbox      WHERE game_id IN (SELECT game_id FROM practice_games);
DELETE FROM loose_posts WHERE game_id IN (SELECT game_id FROM practice_games);
DELETE FROM plans       WHERE game_id IN (SELECT game_id FROM practice_games);

-- Each of the five levels becomes the one of the twelve that is as strong.
UPDATE games
SET server_id = 0, origin = 'practice', challenge_id = NULL,
    began_in_id = -1, channel_id = -1, parent_id = NULL,
    post_channel_id = NULL, post_message_id = NULL, post_revision = NULL, shown_deadline_at = NULL,
    restored_revision = NULL, running_since = NULL, held_since = NULL, warning = NULL, alarm = NULL,
    clock       = iif(ended_at IS NULL, 'none', clock),
    red_level   = CASE red_level   WHEN 2 THEN 5 WHEN 3 THEN 6 WHEN 4 THEN 8 WHEN 5 THEN 12 ELSE red_level END,
    black_level = CASE black_level WHEN 2 THEN 5 WHEN 3 THEN 6 WHEN 4 THEN 8 WHEN 5 THEN 12 ELSE black_level END
WHERE id IN (SELECT game_id FROM practice_games);

DELETE FROM challenges
WHERE level IS NOT NULL AND id NOT IN (SELECT challenge_id FROM games WHERE challenge_id IS NOT NULL);
ALTER TABLE challenges DROP COLUMN level;

DROP INDEX games_thinking;
ALTER TABLE games DROP COLUMN thinking_since;

-- The members who have asked to be told when somebody waits for a game.
CREATE TABLE waiting_alerts (
    player_id    INTEGER NOT NULL REFERENCES players,
    server_id    INTEGER NOT NULL REFERENCES servers,
    channel_id   INTEGER NOT NULL,           -- where they would be paired
    told         INTEGER,                    -- steady: when they were last told
    challenge_id INTEGER,                    -- what they were last told of
    ignored      INTEGER NOT NULL DEFAULT 0, -- how often they have been told since they were last paired
    PRIMARY KEY (player_id, server_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX waiting_alerts_by_server ON waiting_alerts (server_id, told);

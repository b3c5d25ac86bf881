-- Where this turn's last warning is known to have reached its player: 'in_channel' or 'in_private'.
ALTER TABLE games ADD COLUMN warning TEXT;
-- Playing time: since when the player to move, and nobody else, has been out of reach.
ALTER TABLE games ADD COLUMN out_of_reach_since INTEGER;
-- The offer of boards by DM to a player who has lost sight of the game: 'not_made', 'made' or 'taken'.
ALTER TABLE games ADD COLUMN red_dm_offer TEXT NOT NULL DEFAULT 'not_made';
ALTER TABLE games ADD COLUMN black_dm_offer TEXT NOT NULL DEFAULT 'not_made';
-- A finished game is now held while its result waits to be posted.
UPDATE games SET held_since = NULL, held_retries = 0 WHERE ended_at IS NOT NULL AND held_since IS NOT NULL;

ALTER TABLE players ADD COLUMN dm_channel_id INTEGER;
-- An answer to them has failed, and none to anybody has got through since.
ALTER TABLE players ADD COLUMN is_unanswered INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_unanswered ON players (id) WHERE is_unanswered;

ALTER TABLE members ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
-- Steady time: when Discord was last asked, for the leaderboard, whether they are still there.
ALTER TABLE members ADD COLUMN checked INTEGER NOT NULL DEFAULT 0;
-- A channel in which they have been told that they get no game, since they cannot see it.
ALTER TABLE members ADD COLUMN hidden_channel_id INTEGER;
CREATE INDEX members_who_left ON members (server_id) WHERE has_left;

-- A look at a thread has become a check of who can see it, which a game asks for when it needs one.
DELETE FROM outbox
WHERE iif(json_valid(notice), notice ->> '$.game[1].tidying.kind', NULL) = 'check_thread';

-- A vacation belongs to its player. Of several current ones, the one that ends last goes on. Of the
-- past ones, only those count that were taken on the server where the player has used least.
CREATE TEMP TABLE used AS
SELECT player_id, server_id,
       (SELECT total(finish - max(start, year_ago)) FROM vacations
        WHERE vacations.player_id = known.player_id AND vacations.server_id = known.server_id
          AND alarm IS NULL AND finish > year_ago) AS time
FROM (SELECT player_id, server_id FROM vacations
      UNION SELECT player_id, server_id FROM members WHERE player_id IN (SELECT player_id FROM vacations)) AS known,
     (SELECT reading - 365 * 86400000 AS year_ago FROM stopwatch);

CREATE TABLE personal_vacations (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    start     INTEGER NOT NULL, -- playing
    finish    INTEGER NOT NULL, -- playing
    alarm     INTEGER           -- playing: the warning, then the finish; NULL once it is over
) STRICT;

INSERT INTO personal_vacations (player_id, start, finish)
SELECT player_id, start, finish FROM vacations
WHERE alarm IS NULL
  AND server_id = (SELECT server_id FROM used WHERE used.player_id = vacations.player_id
                   ORDER BY time, server_id LIMIT 1);

-- A vacation used to wait while its server was away. Its alarm goes off at once, and stops the clocks
-- on the other servers.
INSERT INTO personal_vacations (player_id, start, finish, alarm)
SELECT player_id, start + waited, max(finish + waited), reading
FROM (SELECT player_id, start, finish, reading, coalesce(reading - absent_since, 0) AS waited
      FROM vacations JOIN servers ON servers.id = server_id, stopwatch
      WHERE vacations.alarm IS NOT NULL)
GROUP BY player_id;

DROP TABLE used;
DROP TABLE vacations;
ALTER TABLE personal_vacations RENAME TO vacations;
CREATE INDEX vacations_of_player ON vacations (player_id, finish);
CREATE INDEX vacations_by_alarm ON vacations (alarm) WHERE alarm IS NOT NULL;
CREATE UNIQUE INDEX vacations_current ON vacations (player_id) WHERE alarm IS NOT NULL;

-- Wall time: when the next one is due. Its alarm follows this after an outage.
ALTER TABLE digests ADD COLUMN due_at INTEGER NOT NULL DEFAULT 0;
UPDATE digests SET due_at = last_at + 86400000;

-- A server's 'standard' could not be told from no choice, and so becomes no choice.
ALTER TABLE servers ADD COLUMN chosen_board TEXT;
UPDATE servers SET chosen_board = nullif(board, 'standard');
ALTER TABLE servers DROP COLUMN board;

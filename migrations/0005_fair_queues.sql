-- Columns marked "steady" are in steady time, which is wall time plus steady_lead. The lead grows
-- whenever the wall clock steps back. It starts at 0, so the times already in outbox.created_at,
-- outbox.not_before and challenges.closed_at are steady from here on.
ALTER TABLE stopwatch ADD COLUMN steady INTEGER NOT NULL DEFAULT 0;
ALTER TABLE stopwatch ADD COLUMN steady_lead INTEGER NOT NULL DEFAULT 0;

-- A daily backup holds its own file name here. By that the bot knows the files that it may delete.
ALTER TABLE stopwatch ADD COLUMN backup_name TEXT;

-- Lists read this in place of replaying the game. Every move ends a turn unless it lands on ANZEN.
ALTER TABLE games ADD COLUMN is_reds_turn INTEGER NOT NULL DEFAULT 1;
UPDATE games
SET is_reds_turn = (SELECT count(*) FROM moves WHERE game_id = games.id AND move NOT LIKE '%-f6') % 2 = 0
WHERE ended_at IS NULL;

-- How many gifts of time this turn has seen.
ALTER TABLE games ADD COLUMN gifts INTEGER NOT NULL DEFAULT 0;

-- The deadline that the newest board shows. For a board that is already posted, this is an estimate.
ALTER TABLE games ADD COLUMN shown_deadline_at INTEGER;
UPDATE games
SET shown_deadline_at = allotted + coalesce((SELECT max(played_at) FROM moves WHERE game_id = games.id), started_at)
WHERE ended_at IS NULL AND running_since IS NOT NULL;

CREATE INDEX games_running       ON games (id) WHERE ended_at IS NULL;
CREATE INDEX games_by_server_end ON games (server_id, ended_at);
CREATE INDEX players_by_username ON players (username);

-- What the turn that this move ended did to its player's clock, in milliseconds. It may be negative.
ALTER TABLE moves ADD COLUMN time_gained INTEGER NOT NULL DEFAULT 0;

-- Servers take turns in the outbox, and within each urgency. The lowest urgency goes first.
ALTER TABLE outbox ADD COLUMN server_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN urgency INTEGER NOT NULL DEFAULT 0;
UPDATE outbox
SET urgency = iif(is_tidying, 3, 0),
    server_id = coalesce(
        (SELECT server_id FROM games WHERE id = game_id),
        (SELECT server_id FROM challenges WHERE id = iif(json_valid(notice), notice ->> 'challenge', NULL)),
        0);

DROP INDEX outbox_in_order;
CREATE INDEX outbox_in_turn ON outbox (urgency, server_id, id);
CREATE INDEX outbox_by_dm   ON outbox (dm_id) WHERE dm_id IS NOT NULL;

-- Recent posts without a picture. A notice that is in doubt must not be taken for one of these.
CREATE TABLE text_posts (
    posted     INTEGER NOT NULL, -- steady
    message_id INTEGER NOT NULL,
    PRIMARY KEY (posted, message_id)
) STRICT, WITHOUT ROWID;

-- Long work, which is done in batches.
CREATE TABLE jobs (
    id         INTEGER PRIMARY KEY,
    server_id  INTEGER,                    -- NULL: it concerns a player, on every server
    job        TEXT NOT NULL,              -- JSON, with how far it has come
    not_before INTEGER NOT NULL DEFAULT 0  -- steady
) STRICT;

ALTER TABLE results ADD COLUMN server_id INTEGER NOT NULL DEFAULT 0;
UPDATE results SET server_id = coalesce((SELECT server_id FROM games WHERE id = game_id), 0);
CREATE INDEX results_by_server ON results (server_id);

-- An annulment works a server's ratings out again in these two tables. Nobody sees them until all
-- are ready. Then the standings are replaced and shows_corrections is set, in one transaction.
CREATE TABLE corrected_standings (
    server_id     INTEGER NOT NULL,
    player_id     INTEGER NOT NULL,
    rating        REAL NOT NULL,
    deviation     REAL NOT NULL,
    volatility    REAL NOT NULL,
    rated_at      INTEGER,
    opponents     TEXT NOT NULL,
    wins          INTEGER NOT NULL,
    losses        INTEGER NOT NULL,
    draws         INTEGER NOT NULL,
    casual_wins   INTEGER NOT NULL,
    casual_losses INTEGER NOT NULL,
    casual_draws  INTEGER NOT NULL,
    active_at     INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE corrected_results (
    game_id      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    server_id    INTEGER NOT NULL,
    red_before   REAL NOT NULL,
    red_after    REAL NOT NULL,
    black_before REAL NOT NULL,
    black_after  REAL NOT NULL
) STRICT;

CREATE INDEX corrected_results_by_server ON corrected_results (server_id);

ALTER TABLE servers ADD COLUMN shows_corrections INTEGER NOT NULL DEFAULT 0;

-- The results as people see them, while the corrections are being copied into `results`.
CREATE VIEW shown_results AS
SELECT results.id, results.game_id,
       coalesce(corrected.red_before, results.red_before)     AS red_before,
       coalesce(corrected.red_after, results.red_after)       AS red_after,
       coalesce(corrected.black_before, results.black_before) AS black_before,
       coalesce(corrected.black_after, results.black_after)   AS black_after
FROM results
LEFT JOIN corrected_results AS corrected
       ON corrected.game_id = results.game_id
      AND (SELECT shows_corrections FROM servers WHERE id = corrected.server_id);

-- Playing time: when Discord was last asked, after a last warning, whether its player could answer.
ALTER TABLE games ADD COLUMN checked_at INTEGER NOT NULL DEFAULT 0;
-- The part of each side's time that is for their first move alone.
ALTER TABLE games ADD COLUMN red_extra INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN black_extra INTEGER NOT NULL DEFAULT 0;
-- The places on the ladder between which its winner climbed.
ALTER TABLE games ADD COLUMN climbed_from INTEGER;
ALTER TABLE games ADD COLUMN climbed_to INTEGER;

-- The games of the club's channel can be watched from the whole server from this one on.
ALTER TABLE clubs ADD COLUMN first_game_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN deletions INTEGER NOT NULL DEFAULT 0;

CREATE TABLE standing_posts (
    season_id  INTEGER NOT NULL REFERENCES seasons,
    post       TEXT NOT NULL, -- JSON
    message_id INTEGER,       -- NULL while it is deleted
    deletions  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (season_id, post)
) STRICT, WITHOUT ROWID;
INSERT INTO standing_posts (season_id, post, message_id)
SELECT season_id, post, message_id FROM league_posts WHERE post <> '{"kind":"role_refused"}';
DROP TABLE league_posts;
ALTER TABLE standing_posts RENAME TO league_posts;

-- A ladder that has players has a channel: the club's, or else that of its latest game.
UPDATE servers
SET ladder_channel_id = coalesce(
    (SELECT channel_id FROM clubs WHERE server_id = servers.id),
    ladder_channel_id,
    (SELECT began_in_id FROM games WHERE server_id = servers.id AND origin = 'ladder'
     ORDER BY id DESC LIMIT 1))
WHERE id IN (SELECT server_id FROM ladder_places);

-- The channels in which a club, a league or a ladder lives, or to which games are confined.
CREATE TABLE home_channels (
    channel_id     INTEGER PRIMARY KEY,
    server_id      INTEGER NOT NULL REFERENCES servers,
    state          TEXT NOT NULL DEFAULT 'open', -- or 'shut', 'being_tried' or 'gone'
    shut_since     INTEGER,                      -- playing
    is_seen_by_all INTEGER NOT NULL DEFAULT 0,
    alarm          INTEGER NOT NULL              -- playing
) STRICT;
CREATE INDEX home_channels_by_server ON home_channels (server_id);
CREATE INDEX home_channels_by_alarm  ON home_channels (alarm);

INSERT OR IGNORE INTO home_channels (channel_id, server_id, alarm)
SELECT channel_id, server_id, reading
FROM (SELECT channel_id, server_id FROM clubs
      UNION SELECT channel_id, server_id FROM seasons WHERE stage IN ('sign_up', 'playing')
      UNION SELECT ladder_channel_id, id FROM servers WHERE ladder_channel_id IS NOT NULL
      UNION SELECT games_channel_id, id FROM servers WHERE games_channel_id IS NOT NULL
      UNION SELECT began_in_id, server_id FROM games
            WHERE ended_at IS NULL AND origin IN ('league', 'ladder')),
     stopwatch;

CREATE TABLE organisers (
    server_id INTEGER NOT NULL REFERENCES servers,
    activity  TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (server_id, activity)
) STRICT, WITHOUT ROWID;
CREATE INDEX organisers_by_player ON organisers (player_id);
ALTER TABLE players ADD COLUMN mutes_alerts INTEGER NOT NULL DEFAULT 0;

-- What needs a moderator.
CREATE TABLE concerns (
    server_id INTEGER NOT NULL REFERENCES servers,
    concern   TEXT NOT NULL,    -- JSON
    raised    INTEGER NOT NULL, -- steady
    is_told   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, concern)
) STRICT, WITHOUT ROWID;

-- A refused role is now told to a moderator, and no longer to the league's channel.
CREATE TEMP TABLE refusals AS
SELECT id, server_id FROM outbox
WHERE iif(json_valid(notice), notice ->> '$.league[1].post.kind', NULL) = 'role_refused';
INSERT OR IGNORE INTO concerns (server_id, concern, raised)
SELECT server_id, '{"kind":"role_refused"}', 0 FROM refusals WHERE server_id IN (SELECT id FROM servers);
DELETE FROM outbox WHERE id IN (SELECT id FROM refusals);
DROP TABLE refusals;

-- What moderators have done.
CREATE TABLE deeds (
    id           INTEGER PRIMARY KEY,
    server_id    INTEGER NOT NULL REFERENCES servers,
    moderator_id INTEGER NOT NULL,
    done_at      INTEGER NOT NULL,
    command      TEXT NOT NULL,
    detail       TEXT,
    game         INTEGER,
    player_id    INTEGER,
    channel_id   INTEGER,
    alarm        INTEGER NOT NULL -- playing: when it is forgotten
) STRICT;
CREATE INDEX deeds_by_server    ON deeds (server_id);
CREATE INDEX deeds_by_moderator ON deeds (moderator_id);
CREATE INDEX deeds_by_player    ON deeds (player_id);
CREATE INDEX deeds_by_alarm     ON deeds (alarm);

-- Playing time: since when the season has waited for its channel or its server.
ALTER TABLE seasons ADD COLUMN paused_since INTEGER;
UPDATE seasons SET paused_since = (SELECT absent_since FROM servers WHERE id = server_id)
WHERE stage IN ('sign_up', 'playing');
UPDATE seasons SET alarm = NULL WHERE paused_since IS NOT NULL;

-- Those who have joined the next season while this one is being played.
CREATE TABLE early_entries (
    id        INTEGER PRIMARY KEY, -- in the order of joining
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL REFERENCES players,
    UNIQUE (server_id, player_id)
) STRICT;
CREATE INDEX early_entries_by_player ON early_entries (player_id);

-- The tables and titles of past seasons stay as they were. Black's first move is the second of
-- its game, or the third after a double move from ANZEN.
ALTER TABLE entrants ADD COLUMN has_moved INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET has_moved = 1
WHERE season_id IN (SELECT id FROM seasons WHERE stage NOT IN ('sign_up', 'playing'))
   OR EXISTS (
       SELECT 1 FROM league_games JOIN moves AS opening USING (game_id)
       WHERE league_games.season_id = entrants.season_id AND opening.number = 1
         AND (red_seed = seed OR (black_seed = seed AND EXISTS (
             SELECT 1 FROM moves WHERE game_id = opening.game_id
                                   AND number = iif(opening.move LIKE '%f6', 3, 2)))));

ALTER TABLE entrants ADD COLUMN was_absent INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET was_absent = 1
WHERE withdrawal IS NOT NULL AND 2 <= (
    SELECT count(*) FROM league_games JOIN games ON games.id = game_id
    WHERE league_games.season_id = entrants.season_id AND NOT is_dropped
      AND ending IN ('timeout', 'forfeit') AND seed = iif(colour = 'red', black_seed, red_seed));

-- While the bot is out of a server, or Discord has it down, its clocks and posts wait.
ALTER TABLE servers ADD COLUMN absent_since INTEGER; -- playing
ALTER TABLE servers ADD COLUMN alarm INTEGER;        -- playing: when its data goes, after a removal

CREATE INDEX servers_by_alarm ON servers (alarm) WHERE alarm IS NOT NULL;

-- NULL, but for a moment when a write of some size is being tried.
ALTER TABLE stopwatch ADD COLUMN ballast BLOB;

-- For deleting a player or a server. A player who has been deleted has a negative id. One who
-- remains only on other people's block lists has an empty name.
CREATE INDEX blocks_by_blocked      ON blocks (blocked_id);
CREATE INDEX challenges_by_opponent ON challenges (opponent_id);
CREATE INDEX challenges_by_server   ON challenges (server_id);
CREATE INDEX standings_by_player    ON standings (player_id);
CREATE INDEX vacations_of_player    ON vacations (player_id);

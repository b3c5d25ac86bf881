-- A game of the server against the computer has the origin 'vote'. The server's side has the
-- server's id, and its clock is the window for voting.
ALTER TABLE servers ADD COLUMN plays_together INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN vote_window    TEXT    NOT NULL DEFAULT '12h';

CREATE INDEX vote_games ON games (server_id) WHERE origin = 'vote';
CREATE UNIQUE INDEX vote_games_running ON games (server_id) WHERE origin = 'vote' AND ended_at IS NULL;

CREATE TABLE votes (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision  INTEGER NOT NULL, -- the game's, which is also the number of moves before this one
    player_id INTEGER NOT NULL REFERENCES players,
    move      TEXT NOT NULL,
    proposed  INTEGER NOT NULL, -- the move's place among those proposed, which settles a tie
    PRIMARY KEY (game_id, revision, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX votes_by_player ON votes (player_id);

-- Where and when the member last looked at that game, since a move typed there may be a vote.
ALTER TABLE members ADD COLUMN ballot_channel_id INTEGER;
ALTER TABLE members ADD COLUMN ballot_seen_at    INTEGER;

-- The members whom the posts of such games ping.
CREATE TABLE followers (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL REFERENCES players,
    sat_out   INTEGER NOT NULL DEFAULT 0, -- windows in a row without their vote
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX followers_by_player ON followers (player_id);

-- A club that exists already has not asked for a puzzle every day.
ALTER TABLE servers ADD COLUMN posts_puzzles INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN puzzle_hour   INTEGER NOT NULL DEFAULT 0; -- UTC
UPDATE servers SET posts_puzzles = 0 WHERE id IN (SELECT server_id FROM clubs);

ALTER TABLE clubs ADD COLUMN puzzle_day       INTEGER NOT NULL DEFAULT 0; -- the latest that was queued
ALTER TABLE clubs ADD COLUMN unsolved_puzzles INTEGER NOT NULL DEFAULT 0; -- since the last solver
ALTER TABLE clubs ADD COLUMN puzzle_alarm     INTEGER;                    -- playing
CREATE INDEX clubs_by_puzzle_alarm ON clubs (puzzle_alarm) WHERE puzzle_alarm IS NOT NULL;

CREATE TABLE puzzle_days (
    server_id INTEGER NOT NULL REFERENCES servers,
    day       INTEGER NOT NULL,
    is_posted INTEGER NOT NULL DEFAULT 0,
    is_solved INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, day)
) STRICT, WITHOUT ROWID;

-- Those who have pressed a post's button, until the next post has named them.
CREATE TABLE solvers (
    server_id INTEGER NOT NULL REFERENCES servers,
    day       INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (server_id, day, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX solvers_by_player ON solvers (player_id, day);

-- What their latest puzzles of the day have taken each player.
CREATE TABLE daily_efforts (
    player_id   INTEGER NOT NULL REFERENCES players,
    day         INTEGER NOT NULL,
    wrong_tries INTEGER NOT NULL,
    is_helped   INTEGER NOT NULL,
    solved_at   INTEGER,
    PRIMARY KEY (player_id, day)
) STRICT, WITHOUT ROWID;

-- A profile reads all of a player's results. These hold what it needs side by side, where the games
-- themselves lie all over the file.
DROP INDEX games_by_red;
DROP INDEX games_by_black;
CREATE INDEX games_by_red ON games
    (red_id, ended_at, server_id, black_id, colour, stakes, started_at, began_in_id, channel_id);
CREATE INDEX games_by_black ON games
    (black_id, ended_at, server_id, red_id, colour, stakes, started_at, began_in_id, channel_id);

-- A copy that has been put back is known by the stamp in its header.
ALTER TABLE lineage DROP COLUMN starts_and_stops;

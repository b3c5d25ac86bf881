-- The board for challenges that name none: 'standard', 'fresh', a number, or a packed layout.
ALTER TABLE servers ADD COLUMN board TEXT NOT NULL DEFAULT 'standard';
ALTER TABLE servers ADD COLUMN feed TEXT NOT NULL DEFAULT 'off';

-- The packed layout of the server's own board, if the challenge is on that.
ALTER TABLE challenges ADD COLUMN own_board TEXT;
-- Whether it stands for a player who waits to be paired.
ALTER TABLE challenges ADD COLUMN is_pairing INTEGER NOT NULL DEFAULT 0;

CREATE INDEX challenges_open_in ON challenges (channel_id) WHERE alarm IS NOT NULL;
CREATE INDEX pairings_open_on   ON challenges (server_id) WHERE alarm IS NOT NULL AND is_pairing;
CREATE INDEX games_by_board     ON games (board_id);

-- A server's club is the channel that has its panel.
CREATE TABLE clubs (
    server_id     INTEGER PRIMARY KEY REFERENCES servers,
    channel_id    INTEGER NOT NULL,
    message_id    INTEGER,          -- the panel, once it has been posted
    language      TEXT NOT NULL,    -- of the moderator who set it up
    refresh_due   INTEGER NOT NULL, -- steady: when the panel is next edited, or last was
    week_began_at INTEGER NOT NULL,
    alarm         INTEGER           -- playing: the end of the week; NULL without a weekly feed
) STRICT;

CREATE INDEX clubs_by_alarm ON clubs (alarm) WHERE alarm IS NOT NULL;

-- Players who want to be kept in a number of paired games.
CREATE TABLE seeks (
    player_id  INTEGER NOT NULL REFERENCES players,
    server_id  INTEGER NOT NULL REFERENCES servers,
    channel_id INTEGER NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (player_id, server_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX seeks_by_server ON seeks (server_id);

-- A ban outlasts the deletion of its player, so player_id references nothing.
CREATE TABLE bans (
    server_id   INTEGER NOT NULL REFERENCES servers,
    player_id   INTEGER NOT NULL,
    reason      TEXT,
    proposed_at INTEGER, -- NULL once a moderator has confirmed it
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX bans_by_player ON bans (player_id);

ALTER TABLE players ADD COLUMN turns TEXT NOT NULL DEFAULT 'thread';
-- Steady time: when the player will have their whole allowance of shares again.
ALTER TABLE players ADD COLUMN shares_whole INTEGER NOT NULL DEFAULT 0;

-- Players who get one DM a day in place of pings.
CREATE TABLE digests (
    player_id  INTEGER PRIMARY KEY REFERENCES players,
    alarm      INTEGER NOT NULL, -- playing
    last_at    INTEGER NOT NULL,
    is_refused INTEGER NOT NULL  -- whether Discord turned the last one away
) STRICT;

CREATE INDEX digests_by_alarm ON digests (alarm);

-- A username is NULL until its player is next seen. The column `name` is their display name.
ALTER TABLE players ADD COLUMN username TEXT;

-- What players are called on the servers where they play. Two members of a server with the same
-- name_key have names that look alike.
CREATE TABLE members (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL REFERENCES players,
    nickname  TEXT,
    name_key  TEXT NOT NULL,
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_name   ON members (server_id, name_key);
CREATE INDEX members_by_player ON members (player_id);

-- SQL can only fold ASCII. A key is made properly when its player is next seen.
INSERT INTO members (server_id, player_id, name_key)
SELECT server_id, player_id, lower(name)
FROM (SELECT server_id, challenger_id AS player_id FROM challenges
      UNION SELECT server_id, opponent_id FROM challenges
      UNION SELECT server_id, red_id FROM games
      UNION SELECT server_id, black_id FROM games
      UNION SELECT server_id, player_id FROM vacations)
JOIN players ON players.id = player_id
WHERE player_id >= 0;

-- Discord reports a language of a server's own only for a Community, and English for the rest.
ALTER TABLE servers ADD COLUMN has_own_language INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET has_own_language = discord_language <> 'en';

-- The challenger's language, which the game's posts take where the server has none.
ALTER TABLE challenges ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
UPDATE challenges SET language = 'fr'
WHERE challenger_id IN (
    SELECT id FROM players
    WHERE chosen_language = 'french' OR (chosen_language = 'auto' AND discord_language = 'fr'));

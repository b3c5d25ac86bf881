-- A game holds its own terms, which until now were read from its challenge.
ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
-- What its board is called: 'standard', a number, or a packed layout.
ALTER TABLE games ADD COLUMN board_name TEXT NOT NULL DEFAULT 'standard';
-- The level of the computer, if that plays this side.
ALTER TABLE games ADD COLUMN red_level INTEGER;
ALTER TABLE games ADD COLUMN black_level INTEGER;
-- Steady time: when it started.
ALTER TABLE games ADD COLUMN started INTEGER NOT NULL DEFAULT 0;
-- The colour of the challenger, in a game of the ladder.
ALTER TABLE games ADD COLUMN climber TEXT;

ALTER TABLE games RENAME COLUMN origin_id TO began_in_id;
DROP INDEX games_by_origin;
CREATE INDEX games_by_beginning ON games (began_in_id, ended_at);

-- Why it exists: 'challenge', 'pairing', 'league' or 'ladder'. Only the first two have a challenge.
ALTER TABLE games RENAME COLUMN competition TO origin;

UPDATE games
SET language    = challenges.language,
    board_name  = coalesce(CAST(board_number AS TEXT), own_board, 'standard'),
    red_level   = iif(opponent_id = red_id, level, NULL),
    black_level = iif(opponent_id = red_id, NULL, level),
    started     = coalesce(closed_at, started_at),
    climber     = iif(origin = 'ladder', challenges.colour, NULL),
    origin      = coalesce(origin, iif(is_pairing, 'pairing', 'challenge'))
FROM challenges WHERE challenges.id = challenge_id;

-- Nobody made the challenges of a league's or the ladder's games.
CREATE TEMP TABLE invented AS SELECT challenge_id FROM games WHERE origin IN ('league', 'ladder');
ALTER TABLE games ALTER COLUMN challenge_id DROP NOT NULL;
UPDATE games SET challenge_id = NULL WHERE challenge_id IN invented;
DELETE FROM challenges WHERE id IN invented;
DROP TABLE invented;

-- A notice names its owner: a game, a club, a league or a person. One that cannot be read is left
-- as it is, and is dropped when its turn comes.
UPDATE outbox
SET notice = CASE
    WHEN kind IN ('open_thread', 'open_bare_thread') THEN
        json_object('game', json_array(game_id, json_object('thread',
            iif(kind = 'open_thread', 'on_the_post', 'bare'))))
    WHEN kind = 'board' THEN
        json_object('game', json_array(game_id, json_object('post', json_object('board', json_object(
            'snapshot', json_object(
                'moves', notice -> '$.snapshot.moves',
                'revision', notice -> '$.snapshot.revision',
                'chain', max(coalesce(notice ->> '$.snapshot.chain', 1), 1),
                'automatic', json(coalesce(notice -> '$.snapshot.automatic', '[]'))),
            'pings', notice -> 'pings',
            'is_takeback', notice -> 'is_takeback')))))
    WHEN kind IN ('turn', 'reminder', 'offer', 'vacation_ending') THEN
        json_object('game', json_array(game_id, json_object('post', json_object('personal', json_object(
            'to', notice -> 'to',
            'about', json_remove(notice, '$.to'))))))
    WHEN kind IN ('no_thread', 'gift', 'annulled', 'corrected', 'dropped', 'climbed') THEN
        json_object('game', json_array(game_id, json_object('post', json_object('news', json_object(
            'pings', json(coalesce(notice -> 'pings', '[]')),
            'about', json(iif(kind = 'gift',
                json_set(notice, '$.to',
                    (SELECT iif(red_id = notice ->> 'to', 'red', 'black') FROM games WHERE id = game_id)),
                json_remove(notice, '$.pings'))))))))
    WHEN kind IN ('remove_controls', 'retire_last_post', 'refresh_board', 'refresh_offer', 'checkup')
      OR kind = 'refresh_challenge' AND game_id IS NOT NULL THEN
        json_object('game', json_array(game_id, json_object('tidying', json_set(
            json_remove(notice, '$.challenge'), '$.kind', replace(kind, 'checkup', 'check_thread')))))
    WHEN kind = 'club' THEN json_object('club', notice -> 'notice')
    WHEN kind = 'refresh_challenge' THEN json_object('club', json(notice))
    WHEN kind = 'rename_thread' THEN
        json_object('club', json_object('kind', kind, 'game',
            (SELECT id FROM games WHERE challenge_id = notice ->> 'challenge')))
    WHEN kind IN ('league', 'refresh_league', 'role') THEN
        json_object('league', json_array(notice -> 'season', json_set(
            json_remove(notice, '$.season'), '$.kind',
            CASE kind WHEN 'league' THEN 'post' WHEN 'refresh_league' THEN 'refresh' ELSE kind END)))
    WHEN kind IN ('digest', 'removed') THEN
        json_object('person', json_array(notice -> 'to', json_remove(notice, '$.to')))
    ELSE notice
END
FROM (SELECT id AS notice_id, iif(json_valid(notice), notice ->> 'kind', NULL) AS kind FROM outbox)
WHERE notice_id = outbox.id;

-- A checksum of the forms of the controls that the live posts bear. When a release has other forms,
-- those posts are refreshed. It is NULL in a new database.
CREATE TABLE posted_controls (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    checksum INTEGER
) STRICT;

INSERT INTO posted_controls VALUES (1, iif(EXISTS (SELECT 1 FROM servers), 0, NULL));

-- Boards 1 to 24 can no longer be chosen.
UPDATE servers SET board = 'standard'
WHERE board NOT GLOB '*[^0-9]*' AND CAST(board AS INTEGER) BETWEEN 1 AND 24;

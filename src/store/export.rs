//! All that is stored about a player, as JSON.

use std::path::PathBuf;

use rusqlite::Row;
use rusqlite::types::ValueRef;
use serde_json::{Map, Value};

use super::reading::read_snapshot;
use super::{SeasonResults, ServerResults, StoreResult, Tx, files};
use crate::model::{SeasonId, ServerId, UserId};

/// Each query is given the player's id. An opponent's plans, and who has blocked the player, are
/// not the player's to see.
pub(super) const SECTIONS: [(&str, &str); 29] = [
    ("player", "SELECT * FROM players WHERE id = ? AND name <> ''"),
    ("nicknames", "SELECT server_id, nickname, name_key, has_left, hidden_channel_id,
                          ballot_channel_id, ballot_seen_at
                   FROM members WHERE player_id = ?"),
    ("blocks", "SELECT blocked_id FROM blocks WHERE player_id = ?"),
    ("standings", "SELECT server_id, rating, deviation, volatility, rated_at, wins, losses, draws,
                          casual_wins, casual_losses, casual_draws, active_at
                   FROM standings WHERE player_id = ?"),
    ("challenges", "SELECT server_id, channel_id, challenger_id, opponent_id, clock, rated, state,
                           created_at, message_id, is_pairing,
                           iif(challenger_id = ?1, language, NULL) AS language
                    FROM challenges WHERE challenger_id = ?1 OR opponent_id = ?1"),
    ("games", "SELECT games.id AS game, nullif(server_id, 0) AS server_id,
                      nullif(channel_id, -1) AS channel_id, red_id, black_id, stakes, clock,
                      started_at, ended_at, ending, colour, is_annulled, origin, red_level,
                      black_level,
                      (SELECT season_id FROM league_games WHERE game_id = games.id) AS season_id,
                      (SELECT red_before FROM shown_results WHERE game_id = games.id) AS red_before,
                      (SELECT red_after FROM shown_results WHERE game_id = games.id) AS red_after,
                      (SELECT black_before FROM shown_results WHERE game_id = games.id) AS black_before,
                      (SELECT black_after FROM shown_results WHERE game_id = games.id) AS black_after,
                      replace(replace(layout, ' ', ''), char(10), '/') AS board,
                      (SELECT group_concat(move, ' ' ORDER BY number) FROM moves
                       WHERE moves.game_id = games.id) AS moves,
                      (SELECT group_concat((played_at - started_at) / 1000, ' ' ORDER BY number)
                       FROM moves WHERE moves.game_id = games.id) AS seconds_from_the_start
               FROM games LEFT JOIN boards ON boards.id = board_id
               WHERE red_id = ?1 OR black_id = ?1 ORDER BY games.id"),
    ("practice", "SELECT id AS game, help, touched_at
                  FROM games CROSS JOIN practice_games ON game_id = id WHERE red_id = ?1 OR black_id = ?1"),
    ("offers", "SELECT games.id AS game, kind, offers.colour, turn, state
                FROM games JOIN offers ON game_id = games.id WHERE red_id = ?1 OR black_id = ?1"),
    ("plans", "SELECT games.id AS game, moves FROM games JOIN plans ON game_id = games.id
               WHERE (red_id = ?1 AND plans.colour = 'red') OR (black_id = ?1 AND plans.colour = 'black')"),
    ("votes", "SELECT game_id AS game, revision + 1 AS number, move FROM votes WHERE player_id = ?"),
    ("follows", "SELECT server_id, sat_out FROM followers WHERE player_id = ?"),
    ("club_puzzles", "SELECT server_id, day FROM solvers WHERE player_id = ?"),
    ("daily_puzzles", "SELECT day, wrong_tries, is_helped, solved_at FROM daily_efforts WHERE player_id = ?"),
    ("vacations", "SELECT (finish - start) / 60000 AS minutes, alarm IS NOT NULL AS is_current
                   FROM vacations WHERE player_id = ?"),
    ("pairing", "SELECT server_id, channel_id, games FROM seeks WHERE player_id = ?"),
    ("waiting_alerts", "SELECT server_id, channel_id, ignored FROM waiting_alerts WHERE player_id = ?"),
    ("leagues", "SELECT server_id, season_id, name, number AS season, seed, division, withdrawal,
                        is_champion, has_role
                 FROM entrants JOIN seasons ON seasons.id = season_id WHERE player_id = ?"),
    ("ladders", "SELECT server_id, (SELECT count(*) FROM ladder_places WHERE server_id = own.server_id
                                                                  AND position <= own.position) AS place
                 FROM ladder_places AS own WHERE player_id = ?"),
    ("next_seasons", "SELECT server_id FROM early_entries WHERE player_id = ?"),
    ("organises", "SELECT server_id, activity FROM organisers WHERE player_id = ?"),
    ("moderation", "SELECT server_id, done_at, command, detail, game, channel_id,
                           moderator_id = ?1 AS is_by_them, player_id IS ?1 AS is_about_them
                    FROM deeds WHERE moderator_id = ?1 OR player_id = ?1"),
    ("bans", "SELECT server_id, reason, proposed_at FROM bans WHERE player_id = ?"),
    ("daily_dm", "SELECT last_at, due_at, is_refused FROM digests WHERE player_id = ?"),
    ("puzzle", "SELECT puzzle_id, source, puzzle, is_solved, hints, streak, forfeited_day, level,
                       first_tries, channel_id, touched_at
                FROM attempts WHERE player_id = ?"),
    ("puzzles_seen", "SELECT puzzle_id, first_try, day FROM puzzle_results WHERE player_id = ?"),
    ("course", "SELECT idea, solved, day FROM chapters WHERE player_id = ?"),
    ("mistakes", "SELECT puzzle_id, game_id AS game, played, goal FROM mistakes WHERE player_id = ?"),
    ("searched_for_mistakes", "SELECT game_id AS game FROM searched_games WHERE player_id = ?"),
    ("lesson", "SELECT step, challenge_id, channel_id, touched_at FROM lessons WHERE player_id = ?"),
];

/// Makes exports on a connection of its own, so that a large one holds nobody up.
#[derive(Clone, Debug)]
pub struct Exporter {
    database: PathBuf,
}

impl Exporter {
    pub(super) fn of(database: PathBuf) -> Self {
        Self { database }
    }

    pub fn export(&self, user: UserId) -> StoreResult<Value> {
        self.read(|tx| tx.export(user))
    }

    pub fn results(&self, server: ServerId) -> StoreResult<ServerResults> {
        self.read(|tx| tx.server_results(server))
    }

    pub fn season(&self, season: SeasonId) -> StoreResult<SeasonResults> {
        self.read(|tx| tx.season_results(season))
    }

    fn read<T>(&self, query: impl FnOnce(&Tx<'_>) -> StoreResult<T>) -> StoreResult<T> {
        read_snapshot(files::connect(&self.database)?, query)
    }
}

impl Tx<'_> {
    pub fn export(&self, user: UserId) -> StoreResult<Value> {
        let section = |(name, sql)| Ok((name, Value::Array(self.all(sql, [user], object)?)));
        SECTIONS.into_iter().map(section).collect()
    }
}

pub(super) fn object(row: &Row<'_>) -> rusqlite::Result<Value> {
    let mut object = Map::new();
    for (index, name) in row.as_ref().column_names().enumerate() {
        let value = match row.get_ref(index)? {
            // Many readers of JSON round a number as large as Discord's ids.
            ValueRef::Integer(id) if name.ends_with("id") => id.to_string().into(),
            ValueRef::Integer(number) => number.into(),
            ValueRef::Real(number) => number.into(),
            ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
            ValueRef::Null | ValueRef::Blob(_) => continue,
        };
        object.insert(name.to_owned(), value);
    }
    Ok(object.into())
}

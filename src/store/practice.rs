//! The `practice_games` table, and the games that it belongs to.

use super::columns::{self, StoredColour};
use super::{NewGame, StoreResult, Tx};
use crate::engine::Level;
use crate::model::{
    GameId, GameSummary, Help, Now, PracticeGame, PracticeOutcome, PracticeRecord, ServerId,
    UserId, WallTime,
};
use crate::rules::Colour;

/// All practice games of the player `?1`. Of their other games it reads only the indexes.
const OF_A_PLAYER: &str = "practice_games CROSS JOIN games ON id = game_id
    WHERE game_id IN (SELECT id FROM games WHERE red_id = ?1
                      UNION ALL SELECT id FROM games WHERE black_id = ?1)";

impl Tx<'_> {
    pub fn add_practice_game(&self, new: &NewGame, now: Now) -> StoreResult<GameId> {
        self.save_server(ServerId::NONE, Default::default(), None)?;
        let id = self.add_game(new, now)?.id;
        self.run(
            "INSERT INTO practice_games (game_id, help, touched_at) VALUES (?, ?, ?)",
            (id, Help::None, now.wall),
        )?;
        Ok(id)
    }

    /// There is none for a game between people. A damaged one is given as far as it makes sense.
    pub fn practice_game(&self, id: GameId) -> StoreResult<Option<PracticeGame>> {
        let sql = "SELECT help FROM practice_games WHERE game_id = ?";
        let Some(help) = self.first(sql, [id], |row| Ok(row.get(0).unwrap_or(Help::Given)))? else {
            return Ok(None);
        };
        Ok(self.salvaged_game(id)?.and_then(|game| {
            let (computer, level) = game.computer()?;
            Some(PracticeGame {
                game,
                colour: !computer,
                level,
                help,
            })
        }))
    }

    pub fn save_practice_game(&self, practice: &PracticeGame) -> StoreResult {
        let game = &practice.game;
        self.run(
            "UPDATE games SET revision = ?, chain = ?, automatic = '[]', is_reds_turn = ? WHERE id = ?",
            (game.revision, game.chain, game.mover() == Colour::Red, game.id),
        )?;
        self.set_help(game.id, practice.help)
    }

    pub fn set_help(&self, id: GameId, help: Help) -> StoreResult {
        self.run(
            "UPDATE practice_games SET help = ? WHERE game_id = ?",
            (help, id),
        )
    }

    pub fn note_practice_shown(&self, id: GameId, now: WallTime) -> StoreResult {
        self.run(
            "UPDATE practice_games SET touched_at = ? WHERE game_id = ?",
            (now, id),
        )
    }

    /// The one that was shown last comes first.
    pub fn unfinished_practice_of(&self, user: UserId) -> StoreResult<Vec<GameSummary>> {
        let mut games = Vec::new();
        for (id, _) in self.practice_shown(user, None)? {
            games.extend(self.summary(id)?);
        }
        Ok(games)
    }

    /// The practice game that was shown last, and when. It is unfinished, or ended after `ended_since`.
    pub fn practice_shown_last(
        &self,
        user: UserId,
        ended_since: Option<WallTime>,
    ) -> StoreResult<Option<(GameSummary, WallTime)>> {
        let Some(&(id, shown)) = self.practice_shown(user, ended_since)?.first() else {
            return Ok(None);
        };
        Ok(self.summary(id)?.map(|game| (game, shown)))
    }

    fn practice_shown(
        &self,
        user: UserId,
        ended_since: Option<WallTime>,
    ) -> StoreResult<Vec<(GameId, WallTime)>> {
        self.all(
            "SELECT game_id, touched_at FROM games CROSS JOIN practice_games ON game_id = id
             WHERE (red_id = ?1 AND ended_at IS NULL) OR (black_id = ?1 AND ended_at IS NULL)
                OR (red_id = ?1 AND ended_at > ?2) OR (black_id = ?1 AND ended_at > ?2)
             ORDER BY touched_at DESC, game_id DESC",
            (user, ended_since),
            |row| row.try_into(),
        )
    }

    /// The player's colour in the practice game that they began last.
    pub fn last_practice_colour(&self, user: UserId) -> StoreResult<Option<Colour>> {
        self.first(
            &format!("SELECT red_id = ?1 FROM {OF_A_PLAYER} ORDER BY game_id DESC LIMIT 1"),
            [user],
            |row| row.get(0).map(columns::red_if),
        )
    }

    pub fn practice_record(&self, user: UserId) -> StoreResult<PracticeRecord> {
        let games = self.all(
            &format!(
                "SELECT coalesce(red_level, black_level), colour = iif(red_id = ?1, ?2, ?3), help = 'given'
                 FROM {OF_A_PLAYER} AND ending NOT LIKE 'aborted%' AND NOT is_annulled
                 ORDER BY ended_at DESC, id DESC"
            ),
            (
                user,
                StoredColour::from(Colour::Red),
                StoredColour::from(Colour::Black),
            ),
            |row| {
                let outcome = match (row.get(1)?, row.get(2)?) {
                    (Some(true), false) => PracticeOutcome::Won,
                    (Some(true), true) => PracticeOutcome::WonWithHelp,
                    (Some(false), _) => PracticeOutcome::Lost,
                    (None, _) => PracticeOutcome::Drawn,
                };
                Ok(row
                    .get(0)
                    .ok()
                    .and_then(Level::new)
                    .map(|level| (level, outcome)))
            },
        )?;
        Ok(PracticeRecord(games.into_iter().flatten().collect()))
    }
}

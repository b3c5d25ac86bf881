//! The `mistakes` and `searched_games` tables.

use super::{StoreResult, Tx};
use crate::model::{GameId, Mistake, StoredGame, UserId};

impl Tx<'_> {
    /// The latest comes first.
    pub fn mistakes(&self, player: UserId) -> StoreResult<Vec<Mistake>> {
        let sql = "SELECT * FROM mistakes WHERE player_id = ? ORDER BY id DESC";
        self.all(sql, [player], |row| {
            Ok(Mistake {
                id: row.get("puzzle_id")?,
                game: row.get("game_id")?,
                played: row.get::<_, u32>("played")? as usize,
                goal: row.get("goal")?,
            })
        })
    }

    /// Those of the player's latest finished games that have yet to be searched, the oldest first.
    pub fn unsearched_games(&self, player: UserId) -> StoreResult<Vec<StoredGame>> {
        let sql = "SELECT 1 FROM searched_games WHERE player_id = ? AND game_id = ?";
        let mut unsearched = Vec::new();
        for game in self.finished_summaries_of(player, None, Mistake::LATEST_GAMES)? {
            let searched = self.first(sql, (player, game.id), |_| Ok(()))?;
            unsearched.extend(searched.is_none().then_some(game.id));
        }
        self.sound_games(unsearched.into_iter().rev())
    }

    /// `mistakes` were found in `games`, and the oldest comes first. A game may have been deleted
    /// meanwhile, or the player's data.
    pub fn save_mistakes(
        &self,
        player: UserId,
        games: &[GameId],
        mistakes: &[Mistake],
    ) -> StoreResult {
        if self.is_erasing_player(player)? {
            return Ok(());
        }
        for &game in games {
            self.run(
                "INSERT OR IGNORE INTO searched_games (player_id, game_id)
                 SELECT ?1, id FROM games WHERE id = ?2 AND ?1 IN (red_id, black_id)",
                (player, game),
            )?;
        }
        for mistake in mistakes {
            self.run(
                "REPLACE INTO mistakes (player_id, puzzle_id, game_id, played, goal)
                 SELECT player_id, ?, game_id, ?, ? FROM searched_games WHERE player_id = ? AND game_id = ?",
                (mistake.id, mistake.played as u32, mistake.goal, player, mistake.game),
            )?;
        }
        self.run(
            "DELETE FROM mistakes WHERE id IN (
                 SELECT id FROM mistakes WHERE player_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (player, Mistake::MOST_KEPT as u32),
        )
    }
}

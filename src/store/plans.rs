//! The `plans` table.

use super::columns::{MoveList, StoredColour};
use super::{StoreResult, Tx};
use crate::model::{GameId, Plan, PlanId};
use crate::rules::{Colour, Move};

impl Tx<'_> {
    /// Both players' plans, oldest first.
    pub fn plans(&self, game: GameId) -> StoreResult<Vec<Plan>> {
        self.all(
            "SELECT * FROM plans WHERE game_id = ? ORDER BY id",
            [game],
            |row| {
                Ok(Plan {
                    id: row.get("id")?,
                    owner: row.get::<_, StoredColour>("colour")?.into(),
                    moves: row.get::<_, MoveList>("moves")?.0,
                })
            },
        )
    }

    pub fn plans_of(&self, game: GameId, owner: Colour) -> StoreResult<Vec<Plan>> {
        let mut plans = self.plans(game)?;
        plans.retain(|plan| plan.owner == owner);
        Ok(plans)
    }

    pub fn add_plan(&self, game: GameId, owner: Colour, moves: &[Move]) -> StoreResult {
        let sql = "INSERT INTO plans (game_id, colour, moves) VALUES (?, ?, ?)";
        self.run(
            sql,
            (game, StoredColour::from(owner), MoveList(moves.to_vec())),
        )
    }

    pub fn shorten_plan(&self, id: PlanId, rest: &[Move]) -> StoreResult {
        self.run(
            "UPDATE plans SET moves = ? WHERE id = ?",
            (MoveList(rest.to_vec()), id),
        )
    }

    pub fn remove_plan(&self, id: PlanId) -> StoreResult {
        self.run("DELETE FROM plans WHERE id = ?", [id])
    }

    pub fn clear_plans(&self, game: GameId) -> StoreResult {
        self.run("DELETE FROM plans WHERE game_id = ?", [game])
    }
}

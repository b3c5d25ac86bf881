//! The `lineage` table, and what a restore changes in the others.

use super::{StoreResult, Tx};
use crate::model::{GameId, History};

pub struct Lineage {
    pub history: History,
    /// The history of the backup that has been restored, until the games have been put right.
    pub restored_from: Option<History>,
    /// Whether it began empty, and may have taken the place of one that was lost.
    pub is_new: bool,
}

impl Tx<'_> {
    pub fn lineage(&self) -> StoreResult<Lineage> {
        self.one(
            "SELECT history, iif(is_restored, parent_history, NULL), is_new FROM lineage",
            (),
            |row| {
                Ok(Lineage {
                    history: History(row.get(0)?),
                    restored_from: row.get::<_, Option<String>>(1)?.map(History),
                    is_new: row.get(2)?,
                })
            },
        )
    }

    pub fn set_not_new(&self) -> StoreResult {
        self.run("UPDATE lineage SET is_new = 0", ())
    }

    /// No warning from before the restore can cost a game, and every live post gets new controls.
    pub fn finish_restore(&self) -> StoreResult {
        self.run(
            "UPDATE games SET warning = NULL WHERE ended_at IS NULL AND warning IS NOT NULL",
            (),
        )?;
        self.set_posted_controls(0)?;
        self.run("UPDATE lineage SET is_restored = 0", ())
    }

    pub fn note_restored(&self, game: GameId) -> StoreResult {
        self.run(
            "UPDATE games SET restored_revision = revision WHERE id = ?",
            [game],
        )
    }
}

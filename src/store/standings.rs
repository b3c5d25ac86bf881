//! The `standings` table.

use super::{Result, Tx};
use crate::model::{Record, ServerId, Standing, UserId};

impl Tx<'_> {
    pub fn add_to_record(&self, server: ServerId, player: UserId, more: Record) -> Result<()> {
        self.run(
            "INSERT INTO standings (server_id, player_id, wins, losses, draws)
             VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET wins = wins + ?3, losses = losses + ?4, draws = draws + ?5",
            (server, player, more.wins, more.losses, more.draws),
        )
    }

    /// Best first. Equal records share a rank.
    pub fn standings(&self, server: ServerId) -> Result<Vec<Standing>> {
        self.all(
            "SELECT rank() OVER (ORDER BY wins DESC, losses, draws DESC) AS place,
                    player_id, wins, losses, draws
             FROM standings WHERE server_id = ? ORDER BY place, player_id",
            [server],
            |row| {
                Ok(Standing {
                    rank: row.get(0)?,
                    player: row.get(1)?,
                    record: Record {
                        wins: row.get(2)?,
                        losses: row.get(3)?,
                        draws: row.get(4)?,
                    },
                })
            },
        )
    }
}

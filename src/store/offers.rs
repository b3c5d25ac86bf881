//! The `offers` table.

use rusqlite::Row;

use super::columns::{self, StoredColour};
use super::{StoreResult, Tx};
use crate::model::{GameId, Offer, OfferId, OfferKind, OfferState, StoredGame};
use crate::rules::Colour;

impl Tx<'_> {
    /// Adds an offer, unless the player has already made one in this turn.
    pub fn add_offer(
        &self,
        game: &StoredGame,
        kind: OfferKind,
        by: Colour,
    ) -> StoreResult<Option<Offer>> {
        self.first(
            "INSERT INTO offers (game_id, kind, colour, turn, state) VALUES (?, ?, ?, ?, ?)
             ON CONFLICT DO NOTHING RETURNING *",
            (
                game.id,
                kind,
                StoredColour::from(by),
                game.turns,
                OfferState::Open,
            ),
            read_offer,
        )
    }

    pub fn offer(&self, id: OfferId) -> StoreResult<Option<Offer>> {
        self.first("SELECT * FROM offers WHERE id = ?", [id], read_offer)
    }

    /// One that cannot be read is left out, or its game could never be ended.
    pub fn open_offers(&self, game: GameId) -> StoreResult<Vec<Offer>> {
        let sql = "SELECT * FROM offers WHERE game_id = ? AND state = ? ORDER BY id";
        let offers = self.all(
            sql,
            (game, OfferState::Open),
            |row| Ok(read_offer(row).ok()),
        )?;
        Ok(offers.into_iter().flatten().collect())
    }

    pub fn save_offer(&self, offer: &Offer) -> StoreResult {
        let (channel, message) = offer.post.map(|post| (post.channel, post.message)).unzip();
        self.run(
            "UPDATE offers SET state = ?, channel_id = ?, message_id = ? WHERE id = ?",
            (offer.state, channel, message, offer.id),
        )
    }
}

fn read_offer(row: &Row<'_>) -> rusqlite::Result<Offer> {
    Ok(Offer {
        id: row.get("id")?,
        game: row.get("game_id")?,
        kind: row.get("kind")?,
        by: row.get::<_, StoredColour>("colour")?.into(),
        state: row.get("state")?,
        post: columns::post(row, "channel_id", "message_id")?,
    })
}

//! Ratings and records in words.

use super::markup::player;
use super::words::{Words, say};
use crate::model::{Rating, StoredGame, Tally, Tier};
use crate::rules::Colour;

impl Words {
    /// "1662", or "1662?" while it is provisional.
    pub fn rating(self, rating: Rating, tier: Tier) -> Option<String> {
        let value = rating.value.round();
        match tier {
            Tier::Settled => Some(format!("**{value}**")),
            Tier::Provisional => Some(format!("{value}?")),
            Tier::Unrated => None,
        }
    }

    pub fn record(
        self,
        Tally {
            wins,
            losses,
            draws,
        }: Tally,
    ) -> String {
        say!(self, "record", wins = wins, losses = losses, draws = draws)
    }

    pub(super) fn rating_changes(self, game: &StoredGame) -> Option<String> {
        let changes = game.rating_changes?;
        let [red, black] = Colour::ALL.map(|colour| {
            let change = changes[colour];
            let before = change.before.round();
            let after = change.after.round();
            format!(
                "{} {before} → **{after}** ({:+})",
                player(game, colour),
                change.shown()
            )
        });
        Some(say!(self, "rating-changes", red = red, black = black))
    }
}

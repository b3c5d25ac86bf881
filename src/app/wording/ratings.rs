//! Ratings, records and bans in words.

use super::markup::{as_text, player};
use super::words::{Words, say};
use crate::model::{Ban, Rating, Standing, StoredGame, Tally, Tier, WallTime};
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

    /// Somebody who has no rating yet has the provisional one that everybody starts with.
    pub fn rating_of(self, standing: Option<&Standing>, now: WallTime) -> String {
        let own = standing.and_then(|it| self.rating(it.rating, it.tier(now)));
        own.unwrap_or_else(|| format!("{}?", Rating::START.value))
    }

    pub fn ban_reason(self, ban: &Ban) -> Option<String> {
        let reason = as_text(ban.reason.as_ref()?);
        Some(say!(self, "ban-reason", reason = reason))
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

    pub fn rating_changes(self, game: &StoredGame) -> Option<String> {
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

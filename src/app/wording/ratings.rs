//! Ratings, records and bans in words.

use super::markup::{as_text, player, small};
use super::words::{Words, say};
use crate::app::protocol::Message;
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

    /// A line that explains the "?", if `text` has a provisional rating.
    pub fn key_to_ratings(self, text: &str) -> Option<String> {
        let is_one = |four: &[u8]| four[..3].iter().all(u8::is_ascii_digit) && four[3] == b'?';
        text.as_bytes()
            .windows(4)
            .any(is_one)
            .then(|| small(&say!(self, "rating-key")))
    }

    /// Adds that line where there is room for it.
    pub fn explaining_ratings(self, message: Message) -> Message {
        let explained = message
            .clone()
            .followed_by(self.key_to_ratings(&message.text));
        if explained.fits() { explained } else { message }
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

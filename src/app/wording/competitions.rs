//! Leagues and the ladder in words, where games and profiles speak of them too.

use super::markup::{as_text, countdown, date_and_time};
use super::words::{Words, say};
use crate::model::{Now, Origin, Season, StoredGame, Withdrawal};

impl Words {
    /// "Winter Cup, season 2", in markdown.
    pub fn season_title(self, season: &Season) -> String {
        self.season_called(season, season.terms.name.as_deref().map(as_text))
    }

    /// The same as plain text, for a menu.
    pub fn season_label(self, season: &Season) -> String {
        self.season_called(season, season.terms.name.clone())
    }

    /// Without a `name`, it has the usual one.
    pub fn season_called(self, season: &Season, name: Option<String>) -> String {
        let name = name.unwrap_or_else(|| say!(self, "league-name"));
        say!(self, "season-title", name = name, number = season.number)
    }

    /// What a withdrawal would do.
    pub fn withdrawal(self, withdrawal: Withdrawal) -> String {
        let effect = match withdrawal {
            Withdrawal::Struck => say!(self, "withdrawal-struck"),
            Withdrawal::Forfeiting => say!(self, "withdrawal-forfeiting"),
        };
        format!("{effect} {}", say!(self, "withdrawal-games-go-on"))
    }

    /// When a season that is taking entries starts.
    pub fn start_of(self, season: &Season, now: Now) -> String {
        match season.due(now.playing).map(|due| now.at(due).wall) {
            Some(at) => say!(
                self,
                "sign-up-starts",
                countdown = countdown(at),
                date = date_and_time(at)
            ),
            None => say!(self, "sign-up-waits", fewest = Season::FEWEST_ENTRANTS),
        }
    }

    pub(super) fn competition_of(self, game: &StoredGame) -> Option<String> {
        Some(match game.origin {
            Origin::Challenge(_) | Origin::Pairing(_) | Origin::Practice | Origin::Vote => {
                return None;
            }
            _ if game.is_dropped => say!(self, "competition-dropped"),
            Origin::League { division, .. } => {
                say!(self, "competition-league", division = division)
            }
            Origin::Ladder { .. } => say!(self, "button-ladder"),
        })
    }
}

//! The lines of news that a game's thread is told.

use std::time::Duration;

use crate::app::wording::{Words, mention, player, say};
use crate::model::{Ending, News, Origin, StoredGame, UserId};

/// There is none if it is no longer news. It mentions each of `pings`.
pub fn text(words: Words, game: &StoredGame, news: News, pings: &[UserId]) -> Option<String> {
    let number = game.id.0;
    Some(match news {
        News::NoThread => [words.title(game), say!(words, "thread-failed")].join("\n"),
        News::Gift { to, seconds } => say!(
            words,
            "gift",
            by = player(game, !to),
            to = player(game, to),
            time = words.span(Duration::from_secs(seconds))
        ),
        News::Annulled => {
            let colours = pings.iter().filter_map(|&user| game.colour_of(user));
            let mut parts = vec![say!(words, "annulled", game = number)];
            parts.extend(colours.map(|colour| mention(game.player(colour))));
            parts.join(" ")
        }
        // The result names both players.
        News::Corrected => {
            [say!(words, "corrected", game = number), words.result(game)?].join("\n")
        }
        News::Dropped | News::Restored | News::SeasonCancelled if !game.is_running() => {
            return None;
        }
        News::Restored => say!(words, "league-game-restored", game = number),
        News::SeasonCancelled => say!(words, "league-game-goes-on", game = number),
        News::ClimbUndone { place } => {
            let winner = player(game, game.ending.and_then(Ending::winner)?);
            say!(words, "ladder-climb-undone", player = winner, place = place)
        }
        News::Dropped => match game.origin {
            Origin::League { .. } => say!(words, "league-game-dropped", game = number),
            Origin::Ladder { .. } => say!(words, "ladder-game-dropped", game = number),
            Origin::Challenge(_) | Origin::Pairing(_) | Origin::Practice | Origin::Vote => {
                return None;
            }
        },
        News::Climbed { place } => {
            let winner = player(game, game.ending.and_then(Ending::winner)?);
            say!(words, "ladder-climbed", player = winner, place = place)
        }
    })
}

//! The one DM a day that lists the games which wait for a player.

use crate::app::lifecycle::{Work, digests};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, listed_game_link, mention, say, small};
use crate::model::{GameSummary, UserId, WallTime};
use crate::rules::Colour;
use crate::store::StoreResult;

/// A line with its link can take 200 of a message's 2,000 characters.
const MOST_LINES: usize = 8;
const MOST_ENDED: usize = 3;
/// Of the games that have ended since the last digest, no more than this many are read.
const MOST_COUNTED: u32 = 200;

/// There is none if no game waits and none has ended `since` the last.
pub fn post(work: Work<'_>, player: UserId, since: WallTime) -> StoreResult<Option<Message>> {
    let (settings, discord_language) = work.tx.settings(player)?;
    let words = Words::of(settings.language.or(discord_language));
    let waiting = digests::waiting_games(work, player)?;
    let mut ended = work.tx.summaries_ended_since(player, since, MOST_COUNTED)?;
    ended.retain(|game| game.is_between_people());
    if waiting.is_empty() && ended.is_empty() {
        return Ok(None);
    }

    let mut lines = vec![say!(words, "digest-title", games = waiting.len())];
    let room = MOST_LINES - ended.len().min(MOST_ENDED);
    for game in waiting.iter().take(room) {
        let clock = words.short_clock(game, None, work.now);
        lines.push(line(work, words, game, player, clock)?);
    }
    if waiting.len() > room {
        lines.push(say!(words, "digest-more", games = waiting.len() - room));
    }
    for game in ended.iter().take(MOST_ENDED) {
        lines.push(line(
            work,
            words,
            game,
            player,
            say!(words, "state-finished"),
        )?);
    }
    if ended.len() > MOST_ENDED {
        lines.push(say!(words, "digest-more", games = ended.len() - MOST_ENDED));
    }
    lines.push(small(&say!(words, "digest-footer")));
    let next = Button::new(say!(words, "button-next-game"), Control::NextGame).primary();
    Ok(Some(
        Message::from_lines(lines).with_buttons((!waiting.is_empty()).then_some(next)),
    ))
}

fn line(
    work: Work<'_>,
    words: Words,
    game: &GameSummary,
    player: UserId,
    state: String,
) -> StoreResult<String> {
    let theirs = !game.colour_of(player).unwrap_or(Colour::Red);
    let opponent = work.tx.known_player(game.user(theirs), game.server)?;
    Ok(say!(
        words,
        "game-against",
        game = listed_game_link(words, game),
        opponent = mention(&opponent),
        state = state
    ))
}

//! Making a move.

use super::context::{Context, HandlerResult};
use super::protocol::{Button, Control, Message};
use super::seat::Seat;
use super::wording::{game_link, say};
use super::{lifecycle, picker};
use crate::model::{Ending, StoredGame};
use crate::rules::{Announcement, Move};

/// Plays the move that was announced, or lets the player choose if that is not certain.
pub fn announce(cx: &Context<'_>, mut seat: Seat, heard: &Announcement) -> HandlerResult {
    let fitting = match heard.resolve(seat.game()) {
        Ok(fitting) => fitting,
        Err(misfit) => return seat.refuse(cx, misfit),
    };
    if let [only] = fitting[..]
        && (matches!(seat, Seat::Lesson(_)) || !(heard.is_fragment() || cx.settings.previews))
    {
        return seat.play(cx, only);
    }
    seat.note_look(cx)?;
    match fitting[..] {
        [only] => picker::preview(cx, seat, only),
        _ => picker::among(cx, seat, fitting),
    }
}

/// The asker's move, which has been checked.
pub fn play(cx: &Context<'_>, mut game: StoredGame, mv: Move) -> HandlerResult {
    let was_away = lifecycle::moves::play_by_hand(cx.work(), &mut game, mv)?;
    confirmation(cx, &game, mv, was_away)
}

/// The mover's own answer: one line, since the public post says the rest.
fn confirmation(cx: &Context<'_>, game: &StoredGame, mv: Move, was_away: bool) -> HandlerResult {
    let words = cx.words;
    let played = words.played(game.state.board(), mv);
    let opening = if game.venue.channel == cx.request.place.channel {
        say!(words, "you-played", played = played)
    } else {
        say!(
            words,
            "you-played-in",
            played = played,
            game = game_link(words, game)
        )
    };
    let moves_again = game.waits_for(cx.me);
    let sentences = [
        Some(opening),
        (game.chain > 1).then(|| say!(words, "more-followed", moves = game.chain - 1)),
        moves_again.then(|| match game.chain {
            1 => say!(words, "you-move-again"),
            _ => say!(words, "your-turn-again"),
        }),
        (game.ending.and_then(Ending::winner))
            .filter(|&winner| game.players[winner].id == cx.me)
            .map(|_| say!(words, "you-win")),
        was_away.then(|| say!(words, "vacation-over")),
    ];
    let running = cx.tx.count_running_games(cx.me, cx.server_id())?;
    let button = if moves_again {
        Some(words.move_button(game))
    } else {
        let has_others = running > game.is_running().into();
        has_others.then(|| Button::new(say!(words, "button-next-game"), Control::NextGame))
    };
    let line = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
    Ok(Message::from(line).with_buttons(button))
}

//! Making a move in a game.

use super::offers;
use crate::app::interaction::{Context, HandlerResult, MoveTarget};
use crate::app::lifecycle;
use crate::app::protocol::{Button, Control, Message, Stage};
use crate::app::wording::{Words, game_link, say};
use crate::model::{Ending, StoredGame};
use crate::rules::{Game, Move};
use crate::store::StoreResult;

impl MoveTarget for StoredGame {
    fn state(&self) -> &Game {
        &self.state
    }

    fn stage(&self) -> Stage {
        Stage::Game(self.current_revision())
    }

    fn title(&self, words: Words) -> String {
        words.title(self)
    }

    fn situation(&self, cx: &Context<'_>) -> Vec<String> {
        cx.words.situation(self, Some(cx.now))
    }

    fn offer_more(&self, cx: &Context<'_>, message: Message) -> HandlerResult {
        let buttons = [cx.words.explore_button(self), cx.words.cancel_button()];
        offers::append_to(message.with_buttons(buttons), cx, self)
    }

    fn play_legal(&mut self, cx: &Context<'_>, mv: Move) -> HandlerResult {
        let was_away = lifecycle::moves::play_by_hand(cx.work(), self, mv)?;
        confirmation(cx, self, mv, was_away)
    }

    fn note_look(&mut self, cx: &Context<'_>) -> StoreResult {
        cx.note_look(self)
    }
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
        game.ending
            .and_then(Ending::winner)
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

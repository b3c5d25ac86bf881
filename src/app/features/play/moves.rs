//! Making a move in a game.

use super::offers;
use crate::app::interaction::{Context, HandlerResult, MoveTarget, picker};
use crate::app::lifecycle::reach::Look;
use crate::app::lifecycle::{self, listing};
use crate::app::protocol::{Button, Control, Line, Message, MoveTargetId};
use crate::app::wording::{Seating, Words, game_link, say, small};
use crate::model::{Ending, StoredGame, TimeControl};
use crate::rules::{Game, Move};
use crate::store::StoreResult;

impl MoveTarget for StoredGame {
    fn state(&self) -> &Game {
        &self.state
    }

    fn target_id(&self) -> MoveTargetId {
        MoveTargetId::Game(self.current_revision())
    }

    fn title(&self, words: Words) -> String {
        words.title(self)
    }

    fn situation(&self, cx: &Context<'_>) -> Vec<String> {
        let mut lines = cx.words.situation(self, Some(cx.now));
        // If the database cannot be read, `buttons` says so.
        lines.extend(opponent(cx, self).unwrap_or_default());
        lines.extend(offers::lines_for_me(cx, self).unwrap_or_default());
        lines
    }

    fn buttons(&self, cx: &Context<'_>) -> HandlerResult<Vec<Button>> {
        let words = cx.words;
        let mut buttons = offers::buttons_for_me(cx, self)?;
        buttons.push(words.explore_button(self));
        buttons.extend(words.more_button(self));
        buttons.extend([
            words.flip_button(Control::Moves(self.target_id())),
            words.cancel_button(),
        ]);
        Ok(buttons)
    }

    fn seating(&self, cx: &Context<'_>) -> Seating {
        cx.seating_at(self)
    }

    fn explore_after(&self, mv: Move) -> Option<Control> {
        let line = Line::starting(self, self.state.moves().len()).then(&self.state, mv)?;
        Some(Control::Moves(MoveTargetId::Line(line)))
    }

    fn play_legal(&mut self, cx: &Context<'_>, mv: Move) -> HandlerResult {
        let was_away = lifecycle::moves::play_by_hand(cx.work(), self, mv)?;
        confirmation(cx, self, mv, was_away)
    }

    fn side_effect(&self, cx: &Context<'_>) -> Option<String> {
        let ends_a_vacation = self.away_until[self.mover()].is_some();
        ends_a_vacation.then(|| say!(cx.words, "move-ends-vacation"))
    }

    fn note_look(&mut self, cx: &Context<'_>, look: Look) -> StoreResult {
        cx.note_look(self, look)
    }
}

/// Whoever goes round many games needs to know at a glance whom this one is against.
fn opponent(cx: &Context<'_>, game: &StoredGame) -> StoreResult<Vec<String>> {
    if cx.is_at_the_table() {
        return Ok(Vec::new());
    }
    let (words, theirs) = (cx.words, !game.mover());
    let player = listing::rated_player(cx.work(), words, game.server, game.player(theirs).id)?;
    let line = match game.clock.control {
        TimeControl::None => say!(words, "opponent", player = player),
        _ => say!(
            words,
            "opponent-and-time",
            player = player,
            time = words.span(game.clock.left[theirs])
        ),
    };
    let key = words.key_to_ratings(&line);
    Ok(std::iter::once(small(&line)).chain(key).collect())
}

/// The mover's own answer. It is one line, since the public post says the rest, unless they are to
/// move again.
fn confirmation(
    cx: &Context<'_>,
    game: &mut StoredGame,
    mv: Move,
    was_away: bool,
) -> HandlerResult {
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
            .filter(|&winner| game.player(winner).id == cx.me)
            .map(|_| say!(words, "you-win")),
        was_away.then(|| say!(words, "vacation-over")),
    ];
    let line = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
    if moves_again {
        return Ok(picker::start(cx, game)?.headed(line));
    }
    let has_others = cx.tx.count_running_games(cx.me, None)? > game.is_running().into();
    Ok(Message::from(line).with_buttons(has_others.then(|| words.next_game_button())))
}

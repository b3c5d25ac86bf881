//! Hints and undoing. A win after either is counted apart.

use fastrand::Rng;

use super::board;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::protocol::Message;
use crate::app::wording::{LAST_HINT, say};
use crate::engine::{Budget, best_move};
use crate::model::{Help, PracticeGame};

/// A hint is worked out within its request, so it gets only a few milliseconds.
const HINT: Budget = Budget::nodes(10_000);

pub fn hint(cx: &Context<'_>, practice: &mut PracticeGame, step: u8) -> HandlerResult {
    if let Some(refusal) = refusal(cx, practice)? {
        return Ok(refusal);
    }
    let words = cx.words;
    let state = practice.game.state.clone();
    // The same seed each time makes the steps lead to one move.
    let Some(best) = best_move(&state, HINT, &mut Rng::with_seed(0)) else {
        return board::show(cx, practice);
    };
    let (advice, moves) = words.hint(&state, best, step);
    practice.help = Help::Given;
    cx.tx.set_help(practice.game.id, practice.help)?;
    let sketch = board::sketch(cx, practice).narrowed_to(words, &moves);
    Ok(
        board::with_my_moves(cx, practice, step.saturating_add(1).min(LAST_HINT))?
            .followed_by([advice])
            .with_picture(sketch),
    )
}

pub fn undo(cx: &Context<'_>, practice: &mut PracticeGame) -> HandlerResult {
    let earlier = practice.before_my_last_turn();
    let earlier = earlier.ok_or_else(|| say!(cx.words, "takeback-nothing"))?;
    go_back(cx, practice, earlier.moves().len())
}

/// Undoes all but the first `played` moves.
pub fn go_back(cx: &Context<'_>, practice: &mut PracticeGame, played: usize) -> HandlerResult {
    if let Some(refusal) = refusal(cx, practice)? {
        return Ok(refusal);
    }
    let game = &practice.game;
    let earlier = game.after(played).filter(|then| {
        played < game.state.moves().len() && then.position().turn() == practice.colour
    });
    let earlier = earlier.ok_or_else(|| say!(cx.words, "unknown-request"))?;
    lifecycle::practice::go_back(cx.work(), practice, earlier)?;
    let news = say!(cx.words, "practice-went-back", number = played + 1);
    Ok(board::show(cx, practice)?.headed(news))
}

/// On the board of a rated game, the game is only shown again, and says why.
fn refusal(cx: &Context<'_>, practice: &mut PracticeGame) -> HandlerResult<Option<Message>> {
    let rated = board::rated_game(cx, practice)?;
    rated.map(|_| board::show(cx, practice)).transpose()
}

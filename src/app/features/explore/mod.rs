//! A private analysis board: moves for both sides, and no engine.

mod exploration;
pub mod plans;
pub mod typed_line;

use crate::app::interaction::finder::{self, Intent};
use crate::app::interaction::{Context, HandlerResult, picker};
use crate::app::protocol::{Control, Line, MoveTargetId};
use crate::app::wording::say;
use crate::model::{GameId, StoredGame};
pub use exploration::Exploration;
use typed_line::TypedLine;

pub fn open(cx: &Context<'_>, game: StoredGame, played: usize) -> HandlerResult {
    picker::start(cx, &mut Exploration::starting(cx, game, played)?)
}

/// Explores `text` from the game's position, as far as it is certain.
pub fn typed(cx: &Context<'_>, game: StoredGame, text: &str) -> HandlerResult {
    let mut so_far = Exploration::starting(cx, game, usize::MAX)?;
    let TypedLine { end, rest } = TypedLine::follow(so_far.end.clone(), text);
    for &mv in &end.moves()[so_far.line.root..] {
        so_far = so_far.then(cx, mv)?;
    }
    let [next, later @ ..] = &rest[..] else {
        return picker::start(cx, &mut so_far);
    };
    let left_out =
        (!later.is_empty()).then(|| say!(cx.words, "explore-left-out", moves = later.len()));
    Ok(match cx.read_announcement(next)?.resolve(&end) {
        Ok(several) => picker::among(cx, &mut so_far, several)?.headed(left_out),
        Err(misfit) => {
            let why = format!("❌ {}", cx.words.misfit(&end, misfit));
            picker::start(cx, &mut so_far)?.headed(left_out).headed(why)
        }
    })
}

/// The game that `named` means. If the asker has to choose, their choice explores `text`.
pub fn find_game(cx: &Context<'_>, named: Option<&str>, text: &str) -> HandlerResult<StoredGame> {
    finder::find(cx, named, Intent::Explore, &|game| {
        control(cx, game.id, text)
    })
}

/// Makes the control that explores `text`, for a menu of games.
fn control(cx: &Context<'_>, id: GameId, text: &str) -> Control {
    let game = Some(id)
        .filter(|_| !text.is_empty())
        .and_then(|id| cx.tx.known_game(id).ok());
    let Some(game) = &game else {
        return Control::Explore(id, usize::MAX);
    };
    let root = game.state.moves().len();
    let end = TypedLine::follow(game.state.clone(), text).end;
    let line = (root..end.moves().len()).try_fold(Line::starting(game, root), |line, played| {
        line.then(
            &game.replayed(end.moves()[..played].iter().copied())?,
            end.moves()[played],
        )
    });
    match line.filter(|line| line.back().is_some()) {
        Some(line) => Control::Moves(MoveTargetId::Line(line)),
        None => Control::Explore(game.id, root),
    }
}

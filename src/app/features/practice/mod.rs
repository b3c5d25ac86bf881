//! Private games against the computer. Each is one message, which every press edits.

mod board;
mod coach;
mod ending;
mod help;
pub mod opponents;
pub mod start;

use crate::app::interaction::{Context, HandlerResult, MoveTarget, picker};
use crate::app::lifecycle;
use crate::app::protocol::{ComputerTurn, Control};
use crate::app::wording::say;
use crate::model::{GameId, Help, PracticeGame};
pub use board::show;

/// The practice game with this number, if it is one. Only its player is told that it exists.
pub fn find(cx: &Context<'_>, id: GameId) -> HandlerResult<Option<PracticeGame>> {
    let Some(practice) = cx.tx.practice_game(id)? else {
        return Ok(None);
    };
    if practice.game.player(practice.colour).id != cx.me {
        return Err(say!(cx.words, "no-such-game").into());
    }
    board::take_in_hand(cx, &practice)?;
    Ok(Some(practice))
}

/// Does what `control` means in a practice game. There is no message if it is about no such game.
pub fn press(cx: &Context<'_>, control: &Control) -> Option<HandlerResult> {
    let (id, revision) = control.game()?;
    let practice = find(cx, id).transpose()?;
    Some(practice.and_then(|practice| act(cx, practice, control, revision)))
}

/// Whatever cannot be done leads to the game as it stands, so that the message stays of use.
fn act(
    cx: &Context<'_>,
    mut practice: PracticeGame,
    control: &Control,
    revision: Option<u32>,
) -> HandlerResult {
    let words = cx.words;
    let game = &practice.game;
    if revision.is_some_and(|revision| revision != game.revision) {
        return Ok(show(cx, &mut practice)?.headed(say!(words, "old-button")));
    }
    let (is_running, is_my_turn) = (game.is_running(), game.waits_for(cx.me));
    match *control {
        Control::Resign(_) | Control::Abort(_) if is_running => {
            lifecycle::practice::resign(cx.work(), &mut practice)?;
            show(cx, &mut practice)
        }
        _ if game.is_damaged => show(cx, &mut practice),
        Control::BoardText(_) => board::as_text(cx, &mut practice),
        Control::Rematch(_) => start::against(cx, practice.level),
        Control::TryAgain(_) => start::from_the_losing_move(cx, &practice),
        Control::AskTakeback(_) if !is_running => {
            Ok(show(cx, &mut practice)?.headed(say!(words, "practice-over")))
        }
        _ if !is_running => show(cx, &mut practice),

        Control::More(_) => Ok(board::more(words, &practice)),
        Control::AskResign(_) => Ok(board::ask_to_resign(words, &practice)),
        Control::OfferDraw(_) => Err(say!(words, "computer-no-draw").into()),
        Control::Give(..) => Err(say!(words, "computer-no-gift").into()),
        Control::AskTakeback(_) => help::undo(cx, &mut practice),
        Control::GoBack(_, played) => help::go_back(cx, &mut practice, played),
        _ if !is_my_turn => show(cx, &mut practice),

        Control::PracticeHint(_, step) => help::hint(cx, &mut practice, step),
        Control::MovesFrom(_, square) => picker::destinations(cx, &practice, square),
        Control::Preview(_, mv) | Control::PreviewApart(_, mv) => {
            picker::preview(cx, &practice, mv)
        }
        Control::Play(_, mv) => picker::play(cx, &mut practice, mv),
        Control::Announce(_, ref typed) => picker::announce(cx, &mut practice, typed),
        Control::PlayAnyway(_, mv) if game.state.legal_moves().contains(mv) => {
            if practice.help == Help::Warned {
                practice.help = Help::None;
            }
            practice.play_legal(cx, mv)
        }
        _ => show(cx, &mut practice),
    }
}

/// Plays the computer's turn, unless the game has moved on meanwhile.
pub fn answer(cx: &Context<'_>, turn: &ComputerTurn) -> HandlerResult {
    let practice = find(cx, turn.revision.game)?;
    let mut practice = practice.ok_or_else(|| say!(cx.words, "no-such-game"))?;
    if practice.game.current_revision() == turn.revision {
        lifecycle::practice::play(cx.work(), &mut practice, &turn.moves)?;
    }
    show(cx, &mut practice)
}

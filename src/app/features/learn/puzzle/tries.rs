//! Answers a try at a puzzle. A wrong one is shown with what refutes it.

use super::{ending, in_hand};
use crate::app::interaction::{Context, HandlerResult, MoveTarget};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Sketch, say};
use crate::engine::cause::Loss;
use crate::engine::puzzles::{Puzzle, Response};
use crate::engine::turns::following;
use crate::model::{Attempt, Effort, FirstTry};
use crate::rules::Move;

/// `mv` is legal.
pub fn judge(cx: &Context<'_>, attempt: Attempt, mv: Move) -> HandlerResult {
    let words = cx.words;
    let unknown = || say!(words, "unknown-request");
    let game = attempt.puzzle.game.clone();
    let played = words.played(game.board(), mv);
    let (lines, line) = match attempt.puzzle.answer(mv).ok_or_else(unknown)? {
        Response::Solved => {
            in_hand::check_fair_play(cx, &attempt, &[mv])?;
            return ending::solved(cx, attempt, mv);
        }
        Response::Continued(rest) => return go_on(cx, attempt, &played, rest),
        Response::Loses(line) => {
            let loss = Loss::explain(&game, &line).ok_or_else(unknown)?;
            let reply = words.announced_line(&loss.after_the_move, &loss.reply);
            let mut lines = vec![
                say!(words, "puzzle-loses", played = played, reply = reply),
                words.why_it_loses(&loss, true),
            ];
            lines.extend(words.why_stuck(&loss.end));
            (lines, line)
        }
        Response::Escapes(reply) if reply.is_empty() => {
            (vec![say!(words, "puzzle-wrong", played = played)], vec![mv])
        }
        Response::Escapes(reply) => {
            let after = following(&game, &[mv]).ok_or_else(unknown)?;
            let news = say!(
                words,
                "puzzle-escape",
                played = played,
                replies = after.legal_moves().len(),
                reply = words.announced_line(&after, &reply)
            );
            (vec![news], [vec![mv], reply].concat())
        }
        Response::AsPlayed => (
            vec![say!(words, "puzzle-as-played", played = played)],
            vec![mv],
        ),
    };
    in_hand::check_fair_play(cx, &attempt, &line)?;
    let end = following(&game, &line).ok_or_else(unknown)?;
    let sketch = words.sketch(&end, &attempt.seating(cx));
    miss(
        cx,
        attempt,
        lines,
        sketch.without_rays().with_trail(&end, line.len()),
    )
}

fn go_on(cx: &Context<'_>, mut attempt: Attempt, played: &str, rest: Puzzle) -> HandlerResult {
    let words = cx.words;
    let game = &attempt.puzzle.game;
    let line = &rest.game.moves()[game.moves().len()..];
    in_hand::check_fair_play(cx, &attempt, line)?;
    let news = match (line.split_first(), following(game, &line[..1])) {
        (Some((_, reply @ [_, ..])), Some(after)) => {
            let reply = words.announced_line(&after, reply);
            say!(words, "puzzle-right", played = played, reply = reply)
        }
        _ => say!(words, "puzzle-right-anzen", played = played),
    };
    attempt.puzzle = rest;
    attempt.hints = 0;
    attempt.revision += 1;
    Ok(in_hand::present(cx, attempt)?.headed(news))
}

fn miss(
    cx: &Context<'_>,
    mut attempt: Attempt,
    lines: Vec<String>,
    sketch: Sketch,
) -> HandlerResult {
    let words = cx.words;
    in_hand::count(cx, &mut attempt, FirstTry::Wrong)?;
    in_hand::note_effort(cx, &attempt, Effort::WRONG_TRY)?;
    in_hand::save(cx, &mut attempt)?;
    let again = Button::new(
        say!(words, "button-again"),
        Control::Moves(attempt.target_id()),
    );
    let mut buttons = vec![again.primary()];
    buttons.extend(words.puzzle_help_buttons(attempt.revision));
    buttons.push(attempt.cancel_button(words));
    Ok(Message::from_lines(lines)
        .headed(attempt.title(words))
        .with_picture(sketch)
        .with_buttons(buttons))
}

//! How the vote stands, which only those who have voted see.

use super::lesson;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{say, small};
use crate::model::{Candidate, StoredGame};
use crate::rules::Move;

/// More arrows would hide the board. The asker's own move is shown besides.
const MOST_SHOWN: usize = 5;

pub fn show(cx: &Context<'_>, game: &StoredGame, mine: Move) -> HandlerResult {
    let (words, board) = (cx.words, game.state.board());
    let at = game.current_revision();
    let mut shown = cx.tx.candidates(at)?;
    let mut rest = shown.split_off(MOST_SHOWN.min(shown.len()));
    shown.extend(rest.extract_if(.., |it| it.mv == mine));

    let mut lines = vec![
        words.title(game),
        say!(words, "vote-counted", played = words.played(board, mine)),
    ];
    for &Candidate { mv, votes } in &shown {
        let played = words.played_with_emoji(board, mv);
        lines.push(say!(words, "tally-line", played = played, votes = votes));
    }
    let other_votes: u32 = rest.iter().map(|it| it.votes).sum();
    lines.extend((other_votes > 0).then(|| say!(words, "tally-others", votes = other_votes)));
    lines.extend(words.clock(game, cx.now));
    lines.push(small(&say!(words, "tally-about")));

    let moves = Vec::from_iter(shown.iter().map(|it| it.mv));
    let mut sketch = words
        .sketch_of_game(game, cx.bottom_of(game))
        .with_arrows(words, &moves);
    sketch.scene.trail.clear();
    sketch.scene.votes = shown.iter().map(|it| it.votes).collect();

    let follows = cx.tx.followers(game.server)?.contains(&cx.me);
    let change = words.move_button(game).control;
    let message = Message::from_lines(lines)
        .with_picture(sketch)
        .with_buttons([
            Button::new(say!(words, "button-change-vote"), change),
            Button::new(
                say!(words, "button-withdraw-vote"),
                Control::WithdrawVote(at),
            ),
            words.follow_button(!follows),
            words.play_button(),
        ]);
    lesson::offer(cx, message)
}

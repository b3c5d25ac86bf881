//! The coach's warning of a move that loses at once.

use super::context::Context;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{say, small};
use crate::engine::blunders;
use crate::engine::turns::following;
use crate::model::StoredGame;
use crate::rules::Move;

/// The position in which `mv` would leave its side stuck, and the way there. There is no warning
/// if every move does that.
pub fn warning(cx: &Context<'_>, game: &StoredGame, mv: Move) -> Option<Message> {
    let words = cx.words;
    let reply = blunders::refutation(&game.state, mv)?;
    if !blunders::has_a_safe_move(&game.state) {
        return None;
    }
    let after = following(&game.state, &[mv])?;
    let warning = say!(
        words,
        "coach-warning",
        played = words.played(after.board(), mv),
        reply = words.announced_line(&after, &reply)
    );
    let end = following(&after, &reply)?;
    let mut sketch = words
        .sketch(&end, &cx.seating_at(game))
        .with_trail(&end, 1 + reply.len());
    sketch.scene.caption.headline =
        say!(words, "caption-coach", colour = words.colour(game.mover()));
    sketch.scene.caption.side = Some(game.mover());
    let (about, anyway) = match game.is_by_vote() {
        true => (
            say!(words, "coach-about-votes"),
            say!(words, "button-vote-anyway"),
        ),
        false => (say!(words, "coach-about"), say!(words, "button-anyway")),
    };
    let lines = [
        vec![words.title(game), warning],
        words.why_stuck(&end),
        vec![small(&about)],
    ];
    let another = words.move_button(game).control;
    let another = Button::new(say!(words, "button-another-move"), another);
    let anyway = Button::new(anyway, Control::PlayAnyway(game.current_revision(), mv));
    Some(
        Message::from_lines(lines.concat())
            .with_picture(sketch)
            .with_buttons([another.primary(), anyway.danger()]),
    )
}

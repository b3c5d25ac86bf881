//! The coach, who stops a move that loses at once, and offers a way back from a lost position.

use crate::app::interaction::{Context, coach};
use crate::app::protocol::{Button, Control, FrontEnd, Message};
use crate::app::wording::say;
use crate::engine::blunders;
use crate::model::PracticeGame;
use crate::rules::Move;

fn is_on(cx: &Context<'_>, practice: &PracticeGame) -> bool {
    cx.settings.coach.is_on_at(practice.level) && cx.work().front_end != FrontEnd::Pipe
}

pub fn warning(cx: &Context<'_>, practice: &PracticeGame, mv: Move) -> Option<Message> {
    is_on(cx, practice).then(|| coach::warning(cx, &practice.game, mv))?
}

/// What to say and to offer if every move loses soon, and an earlier position was not so.
pub fn way_back(cx: &Context<'_>, practice: &PracticeGame) -> Option<(String, Button)> {
    let game = &practice.game;
    if !is_on(cx, practice) || !blunders::is_nearly_lost(&game.state) {
        return None;
    }
    let played = blunders::last_chance(&game.state, practice.colour)?;
    game.after(played)
        .filter(|then| !blunders::is_nearly_lost(then))?;
    let label = say!(cx.words, "button-go-back", number = played + 1);
    Some((
        say!(cx.words, "coach-way-back", number = played + 1),
        Button::new(label, Control::GoBack(game.current_revision(), played)).primary(),
    ))
}

//! The coach, who stops a move that loses at once, and offers a way back from a lost position.

use crate::app::interaction::Context;
use crate::app::protocol::{Button, Control, FrontEnd, Message};
use crate::app::wording::{say, small};
use crate::engine::blunders;
use crate::model::PracticeGame;
use crate::rules::Move;

fn is_on(cx: &Context<'_>, practice: &PracticeGame) -> bool {
    cx.settings.coach.is_on_at(practice.level) && cx.work().front_end != FrontEnd::Pipe
}

/// The position in which `mv` would leave the player stuck, and the way there. There is no warning
/// if every move does that.
pub fn warning(cx: &Context<'_>, practice: &PracticeGame, mv: Move) -> Option<Message> {
    let (words, game) = (cx.words, &practice.game);
    let reply = is_on(cx, practice).then(|| blunders::refutation(&game.state, mv))??;
    if !blunders::has_a_safe_move(&game.state) {
        return None;
    }
    let mut end = game.state.clone();
    end.play(mv).ok()?;
    let warning = say!(
        words,
        "coach-warning",
        played = words.played(end.board(), mv),
        reply = words.announced_line(&end, &reply)
    );
    reply.iter().try_for_each(|&mv| end.play(mv)).ok()?;
    let mut sketch = words
        .sketch(&end, &cx.seating_at(game))
        .with_trail(&end, 1 + reply.len());
    sketch.scene.caption.headline = say!(
        words,
        "caption-coach",
        colour = words.colour(practice.colour)
    );
    sketch.scene.caption.side = Some(practice.colour);
    let lines = [
        vec![words.title(game), warning],
        words.why_stuck(&end),
        vec![small(&say!(words, "coach-about"))],
    ];
    let another = Button::new(say!(words, "button-another-move"), Control::Board(game.id));
    let anyway = Button::new(
        say!(words, "button-anyway"),
        Control::PlayAnyway(game.current_revision(), mv),
    );
    Some(
        Message::from_lines(lines.concat())
            .with_picture(sketch)
            .with_buttons([another.primary(), anyway.danger()]),
    )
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

//! Stops a move that loses at once against the computer, when another does not.

use crate::app::interaction::{Context, HandlerResult, MoveTarget, picker};
use crate::app::lifecycle::fair_play;
use crate::app::protocol::{Button, Control, FrontEnd, Message};
use crate::app::wording::{say, small};
use crate::engine::blunders;
use crate::model::StoredGame;
use crate::rules::Move;

/// The position in which the player would be stuck, and the way there. The coach keeps quiet about a
/// position that is on the board in one of their rated games.
pub fn warning(cx: &Context<'_>, game: &StoredGame, mv: Move) -> HandlerResult<Option<Message>> {
    let Some(warning) = message(cx, game, mv) else {
        return Ok(None);
    };
    let position = [*game.state.position()];
    let rated = fair_play::rated_game_at(cx.work(), cx.me, game.state.board(), &position)?;
    Ok(rated.is_none().then_some(warning))
}

fn message(cx: &Context<'_>, game: &StoredGame, mv: Move) -> Option<Message> {
    let is_on = cx
        .settings
        .coach
        .is_on_at(game.sides[!game.mover()].level()?)
        && cx.work().front_end != FrontEnd::Pipe;
    let reply = is_on.then(|| blunders::refutation(&game.state, mv))??;
    if !blunders::has_a_safe_move(&game.state) {
        return None;
    }
    let words = cx.words;
    let mut end = game.state.clone();
    end.play(mv).ok()?;
    let warning = say!(
        words,
        "coach-warning",
        played = words.played(end.board(), mv),
        reply = words.announced_line(&end, &reply)
    );
    reply.iter().try_for_each(|&mv| end.play(mv)).ok()?;
    let mut sketch = words.sketch(&end, &game.seating(cx));
    sketch.scene.caption.headline =
        say!(words, "caption-coach", colour = words.colour(game.mover()));
    sketch.scene.caption.side = Some(game.mover());
    let lines = [
        vec![words.title(game), warning],
        words.why_stuck(&end),
        vec![small(&say!(words, "coach-about"))],
    ];
    let another = Button {
        label: say!(words, "button-another-move"),
        ..picker::back(cx, game).primary()
    };
    let anyway = Control::PlayAnyway(game.current_revision(), mv);
    Some(
        Message::from_lines(lines.concat())
            .with_picture(sketch)
            .with_buttons([
                another,
                Button::new(say!(words, "button-anyway"), anyway).danger(),
                words.flip_button(Control::Preview(game.target_id(), mv)),
            ]),
    )
}

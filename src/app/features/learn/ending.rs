//! The end of the lesson, which leads to a first game.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Seating, post_url, say, small};
use crate::engine::Level;
use crate::model::{Challenge, ChallengeState, Post};
use crate::rules::Game;

/// `end` is the position after the last step's move, `played`.
pub fn show(cx: &Context<'_>, end: &Game, played: &str) -> HandlerResult {
    let words = cx.words;
    let place = &cx.request.place;
    let challenge = waiting_challenge(cx)?;
    cx.tx.end_lesson(cx.me)?;
    let mut lines = vec![
        say!(words, "lesson-survived", played = played),
        say!(words, "lesson-over"),
    ];
    let mut buttons = vec![words.opponent_button(Level::FIRST)];
    if let Some((challenge, post)) = challenge {
        let terms = challenge.terms;
        let challenger = cx.mention(terms.challenger, terms.server)?;
        let link = post_url(terms.server, post);
        lines.push(say!(
            words,
            "lesson-back-to-challenge",
            challenger = challenger,
            link = link
        ));
        if terms.channel == place.channel {
            let accept = Control::Accept(challenge.id);
            buttons.insert(
                0,
                Button::new(say!(words, "button-accept-challenge"), accept),
            );
        }
    } else {
        lines.push(say!(words, "lesson-first-game", name = Level::FIRST.name()));
        if !cx.is_at_the_table() {
            lines.push(small(&say!(words, "lesson-over-typed")));
        }
    }
    if let Some(first) = buttons.first_mut() {
        *first = first.clone().primary();
    }
    buttons.push(Button::new(say!(words, "button-rules"), Control::Rules(0)));
    buttons.push(words.course_button());
    Ok(Message::from_lines(lines)
        .with_picture(words.sketch(end, &Seating::unnamed(cx.bottom(None))))
        .with_buttons(buttons))
}

/// The challenge that the lesson was opened from, if the learner can still accept it.
fn waiting_challenge(cx: &Context<'_>) -> HandlerResult<Option<(Challenge, Post)>> {
    let Some(id) = cx.tx.lesson(cx.me)?.and_then(|lesson| lesson.challenge) else {
        return Ok(None);
    };
    let can_accept = |Challenge { terms, state, .. }: &Challenge| {
        *state == ChallengeState::Open
            && terms.challenger != cx.me
            && terms.opponent.is_none_or(|named| named == cx.me)
    };
    Ok(cx
        .tx
        .challenge(id)?
        .filter(can_accept)
        .and_then(|challenge| {
            let channel = challenge.terms.channel;
            Some((
                challenge,
                Post {
                    channel,
                    message: challenge.message?,
                },
            ))
        }))
}

//! What is stored about a player: saying it, and deleting it.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::say;
use crate::model::{Absence, whole_days};
use crate::store::Backups;

pub fn explain(cx: &Context<'_>) -> Message {
    Message::from(say!(
        cx.words,
        "privacy",
        days = whole_days(Absence::GRACE),
        backups = Backups::USUAL_DAYS
    ))
    .with_buttons([
        Button::new(say!(cx.words, "button-export"), Control::Export),
        Button::new(say!(cx.words, "button-ask-erase"), Control::AskErase).danger(),
    ])
}

pub fn ask_to_erase(cx: &Context<'_>) -> HandlerResult {
    let games = cx.tx.count_running_games(cx.me, None)?;
    let warning = (games > 0).then(|| say!(cx.words, "erase-resigns", games = games));
    let erase = Button::new(say!(cx.words, "button-erase"), Control::Erase).danger();
    Ok(
        Message::from_lines(std::iter::once(say!(cx.words, "erase-ask")).chain(warning))
            .with_buttons([erase, cx.words.cancel_button()]),
    )
}

pub fn erase(cx: &Context<'_>) -> HandlerResult {
    Ok(if lifecycle::erasure::erase_player(cx.work(), cx.me)? {
        say!(cx.words, "erase-done").into()
    } else {
        say!(cx.words, "erase-begun").into()
    })
}

//! What is stored about a player: saying it, handing it over, and deleting it.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::protocol::{Button, Control, File, Message};
use crate::app::wording::say;
use crate::model::{ChallengeState, Ending};

pub fn explain(cx: &Context<'_>) -> Message {
    Message::from(say!(cx.words, "privacy")).with_buttons([
        Button::new(say!(cx.words, "button-export"), Control::Export),
        Button::new(say!(cx.words, "button-ask-erase"), Control::AskErase).danger(),
    ])
}

pub fn export(cx: &Context<'_>) -> HandlerResult {
    let file = File {
        name: "samurai-data.json".to_owned(),
        bytes: format!("{:#}\n", cx.tx.export(cx.me)?).into_bytes(),
        alt: say!(cx.words, "export-alt"),
    };
    Ok(Message {
        file: Some(file),
        ..say!(cx.words, "export-done").into()
    })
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
    let work = cx.work();
    for mut game in cx.tx.running_games_of(cx.me, None)? {
        let winner = !cx.my_colour(&game)?;
        let pings = [game.players[winner].id];
        lifecycle::results::finish(work, &mut game, Ending::Resignation { winner }, &pings)?;
    }
    for open in cx.tx.open_challenges_by(cx.me, None)? {
        lifecycle::challenges::close(work, open, ChallengeState::Withdrawn)?;
    }
    for open in cx.tx.open_challenges_to(cx.me)? {
        lifecycle::challenges::close(work, open, ChallengeState::Declined)?;
    }
    cx.tx.erase_player(cx.me)?;
    Ok(say!(cx.words, "erase-done").into())
}

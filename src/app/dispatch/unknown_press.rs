//! The one answer to a control that this release does not know: the way to what is current.

use crate::app::features::club::panel;
use crate::app::features::play::board;
use crate::app::features::together;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Button, Control, MOST_ENTRIES, Message, Source};
use crate::app::wording::say;
use crate::model::{GameId, GameSummary};
use crate::store::{Progress, StoreResult};

pub fn answer(cx: &Context<'_>, source: Source) -> HandlerResult {
    let words = cx.words;
    let news = say!(words, "unknown-control");
    if let Some(game) = likeliest_game(cx, source)? {
        let board = together::press(cx, &Control::Board(game))
            .unwrap_or_else(|| board::show(cx, cx.visible_game(game)?, false));
        return Ok(board?.headed(news));
    }
    let mut buttons = vec![Button::new(
        say!(words, "button-my-games"),
        Control::Games(0),
    )];
    if cx.server_id().is_some() {
        buttons.extend(panel::buttons(words, cx.can_play_together()?));
    }
    Ok(Message::from(news).with_buttons(buttons))
}

/// The game whose newest board was pressed, or else the latest game of a game's own thread.
fn likeliest_game(cx: &Context<'_>, source: Source) -> StoreResult<Option<GameId>> {
    let here = cx.request.place.channel;
    let mut games = Vec::new();
    for progress in [Progress::Running, Progress::Finished] {
        games.extend(cx.tx.summaries_in(here, progress, MOST_ENTRIES as u32)?);
    }
    games.retain(|game| game.channel == here && cx.can_see(game));
    let was_pressed = |game: &&GameSummary| match source {
        Source::Public(message) => game.last_post.is_some_and(|post| post.message == message),
        Source::Private => false,
    };
    let in_its_thread = || games.iter().find(|game| game.began_in != here);
    let game = games.iter().find(was_pressed).or_else(in_its_thread);
    Ok(game.map(|game| game.id))
}

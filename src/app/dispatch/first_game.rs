//! The button at the end of the lesson, which starts a gentle game against the computer.

use crate::app::features::challenge;
use crate::app::features::play::board;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::Reply;
use crate::app::protocol::command::Proposal;
use crate::app::protocol::options::Invitee;
use crate::engine::Level;
use crate::model::{StoredGame, TimeControl};
use crate::rules::Colour;

pub fn start(cx: &Context<'_>) -> HandlerResult<Reply> {
    let is_gentle = |game: &StoredGame| {
        game.computer
            .is_some_and(|computer| computer.level == Level::FIRST)
    };
    let running = cx.tx.running_games_of(cx.me, cx.server_id())?;
    // A double click must not start two games.
    if let Some(game) = running.into_iter().find(is_gentle) {
        return board::show(cx, game, false).map(Reply::Private);
    }
    // The request does not know the bot's nickname, but an earlier challenge may have.
    let stored = cx.tx.player(cx.request.bot.id, cx.server_id())?;
    let bot = stored.unwrap_or_else(|| cx.request.bot.clone());
    let proposal = Proposal {
        opponent: Some(Invitee::Computer(bot)),
        colour: Some(Colour::Red),
        clock: Some(TimeControl::None.to_string()),
        rated: false,
        level: Some(Level::FIRST),
        board: None,
    };
    challenge::issue(cx, &proposal)
}

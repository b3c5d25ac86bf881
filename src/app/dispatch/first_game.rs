//! The button at the end of the lesson, which challenges the computer as `/samurai challenge` would.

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
        game.computer()
            .is_some_and(|(_, level)| level == Level::FIRST)
    };
    let running = cx.tx.running_games_of(cx.me, cx.server_id())?;
    // A double click must not start two games.
    if let Some(game) = running.into_iter().find(is_gentle) {
        return board::show(cx, game, false).map(Reply::Private);
    }
    let mut proposal = Proposal::with_defaults(Invitee::Computer);
    // The table's own games have no clock, and its player starts.
    if cx.is_at_the_table() {
        proposal.clock = Some(TimeControl::None.to_string());
        proposal.colour = Some(Colour::Red);
    }
    challenge::issue(cx, &proposal)
}

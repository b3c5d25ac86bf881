//! A button that challenges the computer as `/samurai challenge` would.

use crate::app::features::challenge;
use crate::app::features::play::board;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::Reply;
use crate::app::protocol::command::Proposal;
use crate::app::protocol::options::Invitee;
use crate::app::wording::say;
use crate::engine::Level;
use crate::model::{StoredGame, TimeControl};
use crate::rules::Colour;

pub fn start(cx: &Context<'_>, level: u32) -> HandlerResult<Reply> {
    let level = Level::new(level).ok_or_else(|| say!(cx.words, "unknown-request"))?;
    let is_at_that_level = |game: &StoredGame| game.computer().is_some_and(|(_, it)| it == level);
    let running = cx.tx.running_games_of(cx.me, cx.server_id())?;
    // A double click must not start two games.
    if let Some(game) = running.into_iter().find(is_at_that_level) {
        return board::show(cx, game, false).map(Reply::Private);
    }
    let mut proposal = Proposal::with_defaults(Invitee::Computer);
    proposal.level = Some(level);
    // The table's own games have no clock, and its player starts.
    if cx.is_at_the_table() {
        proposal.clock = Some(TimeControl::None.to_string());
        proposal.colour = Some(Colour::Red);
    }
    challenge::issue(cx, &proposal)
}

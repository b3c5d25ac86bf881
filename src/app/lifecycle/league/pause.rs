//! A season's time stands still while nothing can be posted for it.

use super::posts;
use crate::app::lifecycle::work::Work;
use crate::model::{ChannelState, LeaguePost, ServerId};
use crate::store::StoreResult;

/// Pauses the server's current season, or lets it go on, to suit its channel and its server.
pub fn follow_its_channel(work: Work<'_>, server: ServerId) -> StoreResult {
    let Some(mut season) = work.tx.current_season(server)? else {
        return Ok(());
    };
    let must_wait = work.tx.absence(server)?.is_some()
        || work.tx.channel_state(season.terms.channel)? != ChannelState::Open;
    if must_wait == season.paused_since.is_some() {
        return Ok(());
    } else if must_wait {
        season.paused_since = Some(work.now.playing);
    } else {
        season.resume(work.now.playing);
        posts::refresh(work, &season, LeaguePost::SignUp)?;
    }
    work.tx.save_season(&season)
}

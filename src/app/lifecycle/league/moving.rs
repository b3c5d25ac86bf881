//! Taking a league's posts to another channel.

use super::{pause, posts};
use crate::app::lifecycle::work::Work;
use crate::model::{ChannelId, Concern, LeagueNotice, ServerId};
use crate::store::StoreResult;

pub fn move_to(work: Work<'_>, server: ServerId, from: ChannelId, to: ChannelId) -> StoreResult {
    let current = work.tx.current_season(server)?;
    let Some(mut season) = current.filter(|season| season.terms.channel == from) else {
        return work.tx.move_seasons(server, from, to);
    };
    for post in season.standing_posts() {
        if let Some(message) = work.tx.league_post(season.id, post)?.message {
            posts::enqueue(work, &season, LeagueNotice::Retire { message })?;
        }
    }
    work.tx.move_seasons(server, from, to)?;
    work.tx.remove_concern(server, Concern::LeaguePostDeleted)?;
    season.terms.channel = to;
    posts::show_standing(work, &season)?;
    pause::follow_its_channel(work, server)
}

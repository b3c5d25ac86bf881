//! Which channel each activity of a server lives in.

use std::time::Duration;

use super::ladder;
use super::work::Work;
use crate::model::{
    Activity, ChannelId, ChannelState, ClubNotice, Concern, GameId, HOUR, HomeChannel,
    LeagueNotice, Notice, NoticeId, ServerId,
};
use crate::store::StoreResult;

/// Whatever goes wrong unannounced, such as a deleted post, is found within this time.
pub const TIME_BETWEEN_CHECKS: Duration = HOUR.saturating_mul(12);

/// Where the activity's new games begin.
pub fn home_of(
    work: Work<'_>,
    server: ServerId,
    activity: Activity,
) -> StoreResult<Option<ChannelId>> {
    Ok(match activity {
        Activity::Club => work.tx.club_even_if_gone(server)?.map(|club| club.channel),
        Activity::League => work.tx.current_season(server)?.map(|it| it.terms.channel),
        Activity::Ladder => ladder::own_channel(work, server)?,
        Activity::Games => work.server_settings(server)?.games_channel,
    })
}

/// The activities that need `channel`. A competition that has ended, or moved on, needs it for as
/// long as it has games running there, or something left to say.
pub fn living_in(
    work: Work<'_>,
    server: ServerId,
    channel: ChannelId,
) -> StoreResult<Vec<Activity>> {
    let has_games = |activity| -> StoreResult<bool> {
        Ok(!work
            .tx
            .running_games_begun_in(channel, activity, GameId(0), 1)?
            .is_empty())
    };
    let has_league_posts = || -> StoreResult<bool> {
        let is_one = |(_, notice): &(NoticeId, Notice)| {
            matches!(notice, Notice::League(_, LeagueNotice::Post { .. }))
        };
        Ok(work.tx.notices_for(server, channel)?.iter().any(is_one))
    };
    let mut living = Vec::new();
    for activity in Activity::ALL {
        let needs_it = home_of(work, server, activity)? == Some(channel)
            || match activity {
                Activity::League => has_games(activity)? || has_league_posts()?,
                Activity::Ladder => has_games(activity)?,
                Activity::Club | Activity::Games => false,
            };
        living.extend(needs_it.then_some(activity));
    }
    Ok(living)
}

/// An activity has been given `channel`, which is looked after from now on.
pub fn settle_in(work: Work<'_>, server: ServerId, channel: ChannelId) -> StoreResult {
    match work.tx.home_channel(channel)?.map(|home| home.state) {
        None => {
            let home = HomeChannel::new(server, channel);
            work.tx
                .save_home_channel(&home, work.now.playing + TIME_BETWEEN_CHECKS)?;
            survey(work, &home)
        }
        // Whoever has chosen it may have put it right.
        Some(ChannelState::Shut { .. }) => work.tx.set_channel_alarm(channel, work.now.playing),
        Some(ChannelState::Open | ChannelState::Gone) => Ok(()),
    }
}

/// Has Discord asked whether the bot can still post in the channel, and whether everybody can see it.
pub fn survey(work: Work<'_>, home: &HomeChannel) -> StoreResult {
    let waiting = work.tx.notices_for(home.server, home.channel)?;
    let is_one = |(_, notice): &&(NoticeId, Notice)| *notice == Notice::Club(ClubNotice::Survey);
    // One may be on its way already, and come back with what was true before.
    if waiting.iter().filter(is_one).count() > 1 {
        return Ok(());
    }
    work.post_on(home.server, home.channel, ClubNotice::Survey)
        .map(drop)
}

/// Tells whether the channel has been forgotten, because nothing needs it any more.
pub fn forget_if_unused(work: Work<'_>, server: ServerId, channel: ChannelId) -> StoreResult<bool> {
    if !living_in(work, server, channel)?.is_empty() {
        return Ok(false);
    }
    work.tx.remove_home_channel(channel)?;
    work.tx.release_notices(server)?;
    for concern in [
        Concern::Shut { channel },
        Concern::Gone { channel },
        Concern::PostRefused { channel },
        Concern::NoThreads { channel },
    ] {
        work.tx.remove_concern(server, concern)?;
    }
    Ok(true)
}

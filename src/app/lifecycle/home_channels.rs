//! What a refusal in a home channel means, for every activity alike.
//!
//! A channel is open, shut for now, or gone. While it is shut, what belongs there waits in the
//! outbox, and is let go from time to time. The channel is open again once that is not refused.

use std::time::Duration;

use super::activities::{self, TIME_BETWEEN_CHECKS};
use super::work::Work;
use super::{club, concerns, league, relocation};
use crate::app::protocol::{Failure, Receipt};
use crate::model::{
    Activity, Address, ChannelId, ChannelState, Concern, GameNotice, GamePost, HOUR, HomeChannel,
    MINUTE, NewThread, News, Notice, NoticeKind, PlayingTime, Queued, ServerId,
};
use crate::store::StoreResult;

const SHORTEST_PAUSE: Duration = Duration::from_secs(10);
/// Discord bans an address that collects refusals, so a shut channel is tried ever more rarely.
const LONGEST_PAUSE: Duration = HOUR;

pub fn must_wait(work: Work<'_>, queued: &Queued) -> StoreResult<bool> {
    match queued.address {
        Address::Channel(channel) if queued.notice.waits_for_its_channel() => {
            Ok(!work.tx.channel_state(channel)?.takes_posts())
        }
        Address::Channel(_) | Address::Dm(_) => Ok(false),
    }
}

/// Learns from a notice how its channel stands. Tells whether that has dealt with the notice, which
/// then waits for the channel, or has moved elsewhere.
pub fn note_receipt(work: Work<'_>, queued: &Queued, receipt: &Receipt) -> StoreResult<bool> {
    let Address::Channel(channel) = queued.address else {
        return Ok(false);
    };
    let server = queued.server;
    let Receipt::Failed(failure) = *receipt else {
        return note_success(work, channel, receipt).map(|()| false);
    };
    if !failure.is_unreachable()
        || queued.notice.kind() == NoticeKind::Role
        || activities::living_in(work, server, channel)?.is_empty()
    {
        return Ok(false);
    }
    let home = work
        .tx
        .home_channel(channel)?
        .unwrap_or(HomeChannel::new(server, channel));
    let is_a_thread = matches!(queued.notice, Notice::Game(_, GameNotice::Thread(_)));
    if failure == Failure::ChannelGone {
        note_gone(work, home)?;
        return Ok(queued.notice.waits_for_its_channel() || !work.tx.is_queued(queued.id)?);
    } else if let Some(thread) = thread_given_up_in(work, &queued.notice)? {
        work.tx.replace_notice(queued.id, &thread)?;
    } else if is_a_thread {
        // A channel that refuses only threads can still have the game.
        return Ok(false);
    } else if !queued.notice.waits_for_its_channel() {
        return activities::survey(work, &home).map(|()| false);
    }
    shut(work, home).map(|()| true)
}

/// If the news that a game has no thread is refused too, the game waits for its thread after all.
fn thread_given_up_in(work: Work<'_>, notice: &Notice) -> StoreResult<Option<Notice>> {
    let &Notice::Game(
        game,
        GameNotice::Post(GamePost::News {
            about: News::NoThread,
            ..
        }),
    ) = notice
    else {
        return Ok(None);
    };
    let venue = work.tx.summary(game)?.map(|game| game.began_in);
    let thread = match work.tx.challenge_channel_of(game)? == venue {
        true => NewThread::OnThePost,
        false => NewThread::Bare,
    };
    Ok(Some(Notice::Game(game, GameNotice::Thread(thread))))
}

fn note_success(work: Work<'_>, channel: ChannelId, receipt: &Receipt) -> StoreResult {
    let Some(home) = work.tx.home_channel(channel)? else {
        return Ok(());
    };
    match (receipt, home.state) {
        (Receipt::Posted(_), ChannelState::Shut { .. }) => open(work, home),
        (Receipt::ThreadOpened(_), _) => work
            .tx
            .remove_concern(home.server, Concern::NoThreads { channel }),
        (&Receipt::Surveyed { is_seen_by_all }, _) => {
            work.tx.set_seen_by_all(channel, is_seen_by_all)?;
            relocation::rehome_competitions(work, home.server)
        }
        _ => Ok(()),
    }
}

/// The permissions in `channel` may have changed. Without one, that goes for the whole server.
pub fn note_new_permissions(
    work: Work<'_>,
    server: ServerId,
    channel: Option<ChannelId>,
) -> StoreResult {
    let mut homes = work.tx.home_channels_on(server)?;
    homes.retain(|home| {
        home.state != ChannelState::Gone && channel.is_none_or(|it| it == home.channel)
    });
    for mut home in homes {
        // It may be deleted before Discord has said who can see it now.
        home.is_seen_by_all = false;
        work.tx.set_seen_by_all(home.channel, false)?;
        activities::survey(work, &home)?;
        if let ChannelState::Shut { since, .. } = home.state {
            try_again(work, home, since)?;
        }
    }
    Ok(())
}

pub fn note_deletion(work: Work<'_>, channel: ChannelId) -> StoreResult {
    work.tx
        .home_channel(channel)?
        .map_or(Ok(()), |home| note_gone(work, home))
}

pub fn handle_alarm(work: Work<'_>, channel: ChannelId) -> StoreResult {
    let Some(home) = work.tx.home_channel(channel)? else {
        return Ok(());
    };
    let server = home.server;
    work.tx
        .set_channel_alarm(channel, work.now.playing + TIME_BETWEEN_CHECKS)?;
    if work.tx.absence(server)?.is_some() || activities::forget_if_unused(work, server, channel)? {
        return Ok(());
    }
    match home.state {
        ChannelState::Open => check(work, &home),
        ChannelState::Shut {
            since,
            is_being_tried,
        } => {
            let waiting = work.tx.notices_for(server, channel)?;
            if is_being_tried && !waiting.iter().any(|(_, it)| it.waits_for_its_channel()) {
                open(work, home)
            } else {
                try_again(work, home, since)
            }
        }
        ChannelState::Gone => Ok(()),
    }
}

/// Discord does not announce a deleted post, so each standing post is edited to find that out.
fn check(work: Work<'_>, home: &HomeChannel) -> StoreResult {
    activities::survey(work, home)?;
    if let Some(club) = work
        .tx
        .club(home.server)?
        .filter(|it| it.channel == home.channel)
    {
        club::show_panel(work, &club)?;
    }
    let current = work.tx.current_season(home.server)?;
    match current.filter(|it| it.terms.channel == home.channel) {
        Some(season) => league::posts::show_standing(work, &season),
        None => Ok(()),
    }
}

fn pause_after(work: Work<'_>, since: PlayingTime) -> Duration {
    work.now
        .playing
        .since(since)
        .clamp(SHORTEST_PAUSE, LONGEST_PAUSE)
}

fn try_again(work: Work<'_>, home: HomeChannel, since: PlayingTime) -> StoreResult {
    let pause = match home.state.takes_posts() {
        true => pause_after(work, since),
        false => MINUTE,
    };
    set_state(
        work,
        home,
        ChannelState::Shut {
            since,
            is_being_tried: true,
        },
        pause,
    )?;
    work.tx.release_notices(home.server)
}

fn shut(work: Work<'_>, home: HomeChannel) -> StoreResult {
    let since = match home.state {
        ChannelState::Open => work.now.playing,
        ChannelState::Shut { since, .. } => since,
        ChannelState::Gone => return Ok(()),
    };
    let state = ChannelState::Shut {
        since,
        is_being_tried: false,
    };
    set_state(work, home, state, pause_after(work, since))?;
    concerns::raise(
        work,
        home.server,
        Concern::Shut {
            channel: home.channel,
        },
    )
}

fn open(work: Work<'_>, home: HomeChannel) -> StoreResult {
    let HomeChannel {
        server, channel, ..
    } = home;
    set_state(work, home, ChannelState::Open, TIME_BETWEEN_CHECKS)?;
    work.tx.release_notices(server)?;
    for game in work.tx.sound_games(work.tx.held_games_begun_in(channel)?)? {
        if game.current_post().is_none() {
            work.repost_board(&game)?;
        }
    }
    work.tx.remove_concern(server, Concern::Shut { channel })
}

fn note_gone(work: Work<'_>, home: HomeChannel) -> StoreResult {
    let HomeChannel {
        server, channel, ..
    } = home;
    if home.state == ChannelState::Gone {
        return Ok(());
    }
    set_state(work, home, ChannelState::Gone, TIME_BETWEEN_CHECKS)?;
    work.tx.remove_concern(server, Concern::Shut { channel })?;
    if activities::home_of(work, server, Activity::Club)? == Some(channel) {
        work.tx.set_end_of_week(server, None)?;
    }
    relocation::rehome_competitions(work, server)?;
    if activities::forget_if_unused(work, server, channel)? {
        return Ok(());
    }
    concerns::raise(work, server, Concern::Gone { channel })
}

fn set_state(
    work: Work<'_>,
    home: HomeChannel,
    state: ChannelState,
    pause: Duration,
) -> StoreResult {
    work.tx
        .save_home_channel(&HomeChannel { state, ..home }, work.now.playing + pause)?;
    league::pause::follow_its_channel(work, home.server)
}

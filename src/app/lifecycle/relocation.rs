//! Moving an activity, with its games, out of a channel that it can no longer use.

use super::work::Work;
use super::{activities, league, start};
use crate::model::{
    Activity, Address, ChannelId, ChannelState, GameId, GameNotice, HomeChannel, Job, NewThread,
    Notice, ServerId, Urgency, Venue,
};
use crate::store::StoreResult;

const GAMES_A_BATCH: u32 = 24;

/// Finds a new channel for each competition whose own is gone. Everybody can watch the club's games,
/// and all its players must be able to. So unless both channels are open to everybody, it waits for a
/// moderator.
pub fn rehome_competitions(work: Work<'_>, server: ServerId) -> StoreResult {
    let can_move = |home: &HomeChannel| home.state == ChannelState::Gone && home.is_seen_by_all;
    for home in work
        .tx
        .home_channels_on(server)?
        .into_iter()
        .filter(can_move)
    {
        let living = activities::living_in(work, server, home.channel)?;
        for activity in [Activity::League, Activity::Ladder]
            .into_iter()
            .filter(|it| living.contains(it))
        {
            if let Some(to) = new_home(work, server, activity)?
                && work
                    .tx
                    .home_channel(to)?
                    .is_some_and(|it| it.is_seen_by_all)
            {
                move_competition(work, server, activity, home.channel, to)?;
                move_games(work, server, activity, home.channel, to, GameId(0))?;
            }
        }
    }
    Ok(())
}

/// A competition that has moved on takes in the games that it left behind.
fn new_home(
    work: Work<'_>,
    server: ServerId,
    activity: Activity,
) -> StoreResult<Option<ChannelId>> {
    match activities::home_of(work, server, activity)? {
        Some(own) if work.tx.channel_state(own)? != ChannelState::Gone => Ok(Some(own)),
        _ => Ok(work.tx.club(server)?.map(|club| club.channel)),
    }
}

/// Moves the league or the ladder, but not its running games.
pub fn move_competition(
    work: Work<'_>,
    server: ServerId,
    activity: Activity,
    from: ChannelId,
    to: ChannelId,
) -> StoreResult {
    let is_usable = work.tx.channel_state(from)? == ChannelState::Open;
    activities::settle_in(work, server, to)?;
    for (id, notice) in work.tx.notices_for(server, from)? {
        let comes_along = match notice {
            Notice::League(_, notice) => {
                activity == Activity::League && notice.follows_the_league()
            }
            Notice::Person(..) => !is_usable,
            Notice::Game(..) | Notice::Club(_) => false,
        };
        if comes_along {
            work.tx
                .readdress_notice(id, Some(Address::Channel(to)), false)?;
        }
    }
    work.tx.release_notices(server)?;
    if activity == Activity::League {
        league::moving::move_to(work, server, from, to)?;
    } else if work.tx.ladder_channel(server)? == Some(from) {
        work.tx.set_ladder_channel(server, Some(to))?;
    }
    activities::forget_if_unused(work, server, from).map(drop)
}

/// Moves the activity's running games after the game `after`.
pub fn move_games(
    work: Work<'_>,
    server: ServerId,
    activity: Activity,
    from: ChannelId,
    to: ChannelId,
    after: GameId,
) -> StoreResult {
    let job = Job::MoveGames {
        server,
        activity,
        from,
        to,
        after,
    };
    work.begin_job(job, || move_batch(work, server, activity, from, to, after))
        .map(drop)
}

pub(super) fn move_batch(
    work: Work<'_>,
    server: ServerId,
    activity: Activity,
    from: ChannelId,
    to: ChannelId,
    after: GameId,
) -> StoreResult<Option<Job>> {
    let ids = work
        .tx
        .running_games_begun_in(from, activity, after, GAMES_A_BATCH)?;
    for &id in &ids {
        // Hundreds of threads must not hold up the posts of games that people are playing.
        move_game(work.with_urgency(Urgency::Repost), id, to)?;
    }
    if let Some(&after) = ids.get(GAMES_A_BATCH as usize - 1) {
        return Ok(Some(Job::MoveGames {
            server,
            activity,
            from,
            to,
            after,
        }));
    }
    activities::forget_if_unused(work, server, from)?;
    Ok(None)
}

/// The game gets a new thread, and its clock waits for the board there.
pub fn move_game(work: Work<'_>, id: GameId, to: ChannelId) -> StoreResult {
    let sound = work.tx.sound_games([id])?.pop();
    work.tx.begin_game_anew_in(id, to)?;
    work.tx.remove_notices_of(id)?;
    let Some(mut game) = sound else {
        return Ok(());
    };
    if let Some((post, _)) = game.last_post.take() {
        work.tx.add_loose_post(id, post)?;
    }
    game.venue = Venue::in_channel(to);
    game.give_back_the_wait(work.now.playing);
    game.clock.out_of_reach_since = None;
    game.clock.wait(game.mover(), work.now.playing);
    work.save(&mut game)?;
    work.post(id, GameNotice::Thread(NewThread::Bare))?;
    start::post_first_board(work, &game)
}

//! When a club gets its puzzle of the day, and what solving it does.

use std::collections::BTreeSet;

use super::work::Work;
use crate::model::{
    ChannelState, Club, ClubNotice, PuzzlePosts, ServerId, Urgency, UserId, WallTime,
};
use crate::store::StoreResult;

/// The club, if it is to get puzzles.
pub fn audience(work: Work<'_>, server: ServerId) -> StoreResult<Option<Club>> {
    let is_wanted = work.server_settings(server)?.posts_puzzles;
    Ok(work.tx.club(server)?.filter(|_| is_wanted))
}

/// Queues today's post if its hour has come, and sets the alarm for the next. It can be called at
/// any time.
pub fn keep_going(work: Work<'_>, server: ServerId) -> StoreResult {
    let (tx, now) = (work.tx, work.now);
    if let Some(club) = audience(work, server)?
        && next_post(work, server)?.is_some_and(|due| due <= now.wall)
    {
        let mut posts = tx.puzzle_posts(server)?;
        posts.day = now.wall.day();
        // A day on which it cannot be posted is no sign that nobody cares.
        if tx.channel_state(club.channel)? == ChannelState::Open && tx.absence(server)?.is_none() {
            posts.unsolved += 1;
            // Many clubs have the same hour, and their posts must not hold up anybody's game.
            let notice = ClubNotice::Puzzle { day: posts.day };
            work.with_urgency(Urgency::Repost)
                .post_on(server, club.channel, notice)?;
        }
        tx.save_puzzle_posts(server, posts)?;
    }
    let alarm = next_post(work, server)?.map(|due| now.playing + due.since(now.wall));
    tx.set_puzzle_alarm(server, alarm)
}

/// There is none while the posts are off, or have stopped for want of solvers.
pub fn next_post(work: Work<'_>, server: ServerId) -> StoreResult<Option<WallTime>> {
    if audience(work, server)?.is_none() {
        return Ok(None);
    }
    let posts = work.tx.puzzle_posts(server)?;
    let day = work.now.wall.day().max(posts.day + 1);
    let hour = work.server_settings(server)?.puzzle_hour;
    Ok((posts.unsolved < PuzzlePosts::MOST_UNSOLVED).then(|| WallTime::at_hour(day, hour)))
}

/// The first post comes tomorrow, so that a new panel stays in view to be pinned.
pub fn begin(work: Work<'_>, server: ServerId) -> StoreResult {
    let posts = PuzzlePosts {
        day: work.now.wall.day(),
        unsolved: 0,
    };
    work.tx.save_puzzle_posts(server, posts)?;
    keep_going(work, server)
}

/// Somebody has shown that they care, so the posts go on for three more days.
pub fn wake(work: Work<'_>, server: ServerId) -> StoreResult {
    if audience(work, server)?.is_some() {
        let posts = PuzzlePosts {
            unsolved: 0,
            ..work.tx.puzzle_posts(server)?
        };
        work.tx.save_puzzle_posts(server, posts)?;
    }
    keep_going(work, server)
}

/// Whether solving the puzzle of `day` still counts for the club, which it does until a later post.
pub fn is_open(work: Work<'_>, server: ServerId, day: u32) -> StoreResult<bool> {
    let latest = work.tx.puzzle_posted_before(server, u32::MAX)?;
    Ok(audience(work, server)?.is_some() && latest.is_none_or(|latest| latest <= day))
}

/// The player has solved the puzzle of `day`. It counts on the server where they are, and wherever
/// they have pressed its `Solve`.
pub fn note_solved(
    work: Work<'_>,
    player: UserId,
    day: u32,
    here: Option<ServerId>,
) -> StoreResult {
    work.tx.finish_effort(player, day, work.now.wall)?;
    let named_on = work.tx.servers_of_solver(player, day)?;
    for server in BTreeSet::from_iter(named_on.into_iter().chain(here)) {
        if work.tx.ban(server, player)?.is_some() {
            continue;
        }
        if is_open(work, server, day)? {
            work.tx.note_puzzle_solved(server, day)?;
        }
        wake(work, server)?;
    }
    Ok(())
}

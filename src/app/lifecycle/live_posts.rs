//! Goes through the posts that people can still act on, and refreshes those that have gone wrong. An
//! outage moves their deadlines, and an upgrade can change their controls.

use flate2::Crc;

use super::work::Work;
use super::{challenges, club, league, offers};
use crate::app::protocol::Control;
use crate::model::{ChallengeId, GameId, LeaguePost, ServerId};
use crate::store::StoreResult;

const POSTS_A_BATCH: u32 = 200;

/// How far the check has come. It is not stored, since every start begins it again.
#[derive(Clone, Copy, Debug)]
pub enum Check {
    SignUps,
    GamesAfter(GameId),
    ChallengesAfter(ChallengeId),
    ServersAfter(ServerId),
}

/// Checks one batch, and returns what is left.
pub fn check(work: Work<'_>, check: Check) -> StoreResult<Option<Check>> {
    let (posted, current) = (work.tx.posted_controls()?, checksum_of_controls());
    let has_old_controls = posted.is_some_and(|posted| posted != current);
    let rest = match check {
        Check::SignUps => Some(sign_ups(work)?),
        Check::GamesAfter(after) => games(work, after, has_old_controls)?,
        Check::ChallengesAfter(after) => Some(open_challenges(work, after)?),
        Check::ServersAfter(after) => servers(work, after)?,
    };
    if rest.is_none() && posted != Some(current) {
        work.tx.set_posted_controls(current)?;
    }
    Ok(rest)
}

fn checksum_of_controls() -> u32 {
    let mut checksum = Crc::new();
    for (verb, fields) in Control::FORMS {
        checksum.update(format!("{verb}:{};", fields.join(":")).as_bytes());
    }
    checksum.sum()
}

/// A sign-up lasts longer by any outage, so the time that its post gives goes wrong. A daily DM
/// or puzzle must not slip with it.
fn sign_ups(work: Work<'_>) -> StoreResult<Check> {
    work.tx.reset_digest_alarms(work.now)?;
    work.tx.ring_puzzle_alarms(work.now.playing)?;
    for season in work.tx.seasons_signing_up()? {
        league::posts::refresh(work, &season, LeaguePost::SignUp)?;
    }
    Ok(Check::GamesAfter(GameId(0)))
}

/// No later post has a deadline, so the check goes on only for the sake of controls.
fn games(work: Work<'_>, after: GameId, has_old_controls: bool) -> StoreResult<Option<Check>> {
    let games = work.tx.shown_deadlines(after, POSTS_A_BATCH)?;
    for &(game, deadline) in &games {
        if has_old_controls || deadline.is_some_and(|deadline| deadline.is_wrong(work.now)) {
            work.refresh_board(game)?;
        }
        if has_old_controls {
            for offer in work.tx.open_offers(game)? {
                offers::refresh(work, &offer)?;
            }
        }
    }
    Ok(match games.last() {
        Some(&(last, _)) => Some(Check::GamesAfter(last)),
        None => has_old_controls.then_some(Check::ChallengesAfter(ChallengeId(0))),
    })
}

fn open_challenges(work: Work<'_>, after: ChallengeId) -> StoreResult<Check> {
    let open = work.tx.open_challenges_after(after, POSTS_A_BATCH)?;
    for challenge in &open {
        challenges::refresh(work, challenge)?;
    }
    Ok(match open.last() {
        Some(last) => Check::ChallengesAfter(last.id),
        None => Check::ServersAfter(ServerId::NONE),
    })
}

/// A server has its panel, and the sign-up or the tables of its season.
fn servers(work: Work<'_>, after: ServerId) -> StoreResult<Option<Check>> {
    let servers = work.tx.servers_after(after, POSTS_A_BATCH)?;
    for &server in &servers {
        if let Some(club) = work.tx.club(server)? {
            club::show_panel(work, &club)?;
        }
        if let Some(season) = work.tx.current_season(server)? {
            league::posts::show_standing(work, &season)?;
        }
    }
    Ok(servers.last().copied().map(Check::ServersAfter))
}

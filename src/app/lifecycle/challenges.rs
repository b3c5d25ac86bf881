//! Opening and closing a challenge, who may take one up, and keeping its post true.

use std::time::Duration;

use super::club;
use super::work::Work;
use crate::model::{
    Challenge, ChallengeId, ChallengeState, ChallengeTerms, Challengers, ClubNotice, DAY, GameId,
    ServerId, Stakes, Tidying, UserId,
};
use crate::store::StoreResult;

/// A challenge whose post is still unknown after this long has none, because its answer was lost.
pub const TIME_TO_POST: Duration = Duration::from_secs(5);
const LIFETIME: Duration = DAY.saturating_mul(7);
pub const MOST_RUNNING_GAMES: u32 = 50;

pub fn open(work: Work<'_>, terms: &ChallengeTerms) -> StoreResult<Challenge> {
    let expiry = work.now.playing + LIFETIME;
    let challenge = work.tx.add_challenge(terms, work.now.wall, expiry)?;
    note_in_the_club(work, terms)?;
    Ok(challenge)
}

/// Whether a game on these terms would count, if `opponent` took them up now.
pub fn stakes(work: Work<'_>, terms: &ChallengeTerms, opponent: UserId) -> StoreResult<Stakes> {
    let pair = [terms.challenger, opponent];
    let recent = work
        .tx
        .count_rated_starts(terms.server, pair, work.now.steady - DAY)?;
    Ok(match terms.stakes() {
        Stakes::Rated if recent >= Stakes::RATED_STARTS_A_DAY => Stakes::PairLimit,
        stakes => stakes,
    })
}

/// Whether `player` takes games from `other`, by their settings and their blocks.
pub fn welcomes(work: Work<'_>, player: UserId, other: UserId) -> StoreResult<bool> {
    let is_allowed = match work.tx.settings(player)?.0.challengers {
        _ if player.anonymous_number().is_some() => false,
        Challengers::Anyone => true,
        Challengers::Opponents => work.tx.have_played([player, other])?,
        Challengers::Nobody => false,
    };
    Ok(is_allowed && !work.tx.has_blocked(player, other)?)
}

pub fn has_room(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult<bool> {
    Ok(work.tx.count_own_games(player, server)? < MOST_RUNNING_GAMES)
}

/// The panel lists only the challenges that anybody may accept.
fn note_in_the_club(work: Work<'_>, terms: &ChallengeTerms) -> StoreResult {
    match terms.opponent {
        None => club::note_change_in(work, terms.server, terms.channel),
        Some(_) => Ok(()),
    }
}

/// Closes the challenges that `player` has made or been sent, on one server or on all.
pub fn close_all_of(work: Work<'_>, player: UserId, server: Option<ServerId>) -> StoreResult {
    for open in work.tx.open_challenges_by(player, server)? {
        close(work, open, ChallengeState::Withdrawn)?;
    }
    for open in work.tx.open_challenges_to(player)? {
        if server.is_none_or(|server| server == open.terms.server) {
            close(work, open, ChallengeState::Declined)?;
        }
    }
    Ok(())
}

/// The outbox edits the post even when a reply does, since a reply can be lost.
pub fn close(
    work: Work<'_>,
    challenge: Challenge,
    state: ChallengeState,
) -> StoreResult<Challenge> {
    let challenge = Challenge { state, ..challenge };
    work.tx.close_challenge(&challenge, work.now.steady)?;
    refresh(work, &challenge)?;
    note_in_the_club(work, &challenge.terms)?;
    Ok(challenge)
}

/// Quietly undoes a challenge whose post Discord has turned away. Its sender was told that the
/// command failed.
pub fn call_off_unposted(work: Work<'_>, id: ChallengeId) -> StoreResult {
    let challenge = work.tx.known_challenge(id)?;
    if challenge.message.is_some() || challenge.state != ChallengeState::Open {
        return Ok(());
    }
    // Unlike a withdrawal, this begins no cooldown.
    close(work, challenge, ChallengeState::Expired).map(drop)
}

/// Has the challenge's post show how it stands, or how its game does.
pub fn refresh(work: Work<'_>, challenge: &Challenge) -> StoreResult {
    let Challenge { id, terms, .. } = *challenge;
    if let Some(game) = work.tx.game_from(id)? {
        return work.tidy(game, terms.channel, Tidying::RefreshChallenge);
    }
    let notice = ClubNotice::RefreshChallenge { challenge: id };
    work.post_on(terms.server, terms.channel, notice).map(drop)
}

/// Has the post of the game's challenge show how the game stands.
pub fn refresh_post_of(work: Work<'_>, game: GameId) -> StoreResult {
    match work.tx.challenge_channel_of(game)? {
        Some(channel) => work.tidy(game, channel, Tidying::RefreshChallenge),
        None => Ok(()),
    }
}

/// Has `user` block `other`, and closes the challenges between them.
pub fn block(work: Work<'_>, user: UserId, other: UserId) -> StoreResult {
    work.tx.block(user, other)?;
    for (challenger, opponent, state) in [
        (other, user, ChallengeState::Declined),
        (user, other, ChallengeState::Withdrawn),
    ] {
        for challenge in work.tx.open_challenges_by(challenger, None)? {
            if challenge.terms.opponent == Some(opponent) {
                close(work, challenge, state)?;
            }
        }
    }
    Ok(())
}

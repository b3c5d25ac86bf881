//! Closing a challenge, and keeping its post true.

use std::time::Duration;

use super::work::Work;
use crate::model::{Challenge, ChallengeState, Notice, UserId};
use crate::store::StoreResult;

/// A challenge whose post is still unknown after this long has none, because its answer was lost.
pub const TIME_TO_POST: Duration = Duration::from_secs(5);

/// The outbox edits the post even when a reply does, since a reply can be lost.
pub fn close(
    work: Work<'_>,
    challenge: Challenge,
    state: ChallengeState,
) -> StoreResult<Challenge> {
    let challenge = Challenge { state, ..challenge };
    work.tx.close_challenge(&challenge, work.now.wall)?;
    refresh(work, &challenge)?;
    Ok(challenge)
}

pub fn refresh(work: Work<'_>, challenge: &Challenge) -> StoreResult {
    let game = work.tx.game_from(challenge.id)?.map(|game| game.id);
    let notice = Notice::RefreshChallenge {
        challenge: challenge.id,
    };
    work.tidy(game, challenge.terms.channel, &notice)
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

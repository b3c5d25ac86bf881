//! Closing a challenge, and keeping its post true.

use std::time::Duration;

use super::work::Work;
use crate::model::{Challenge, ChallengeState, Notice, StoredGame, UserId};
use crate::store::{NoticeOwner, StoreResult};

/// A challenge whose post is still unknown after this long has none, because its answer was lost.
pub const TIME_TO_POST: Duration = Duration::from_secs(5);

/// The outbox edits the post even when a reply does, since a reply can be lost.
pub fn close(
    work: Work<'_>,
    challenge: Challenge,
    state: ChallengeState,
) -> StoreResult<Challenge> {
    let challenge = Challenge { state, ..challenge };
    work.tx.close_challenge(&challenge, work.now.steady)?;
    refresh(work, &challenge)?;
    Ok(challenge)
}

fn refresh(work: Work<'_>, challenge: &Challenge) -> StoreResult {
    let owner = match work.tx.game_from(challenge.id)? {
        Some(game) => NoticeOwner::Game(game),
        None => NoticeOwner::Server(challenge.terms.server),
    };
    let notice = Notice::RefreshChallenge {
        challenge: challenge.id,
    };
    work.tidy(owner, challenge.terms.channel, &notice)
}

/// Has the post of the game's challenge show how the game stands.
pub fn refresh_for_game(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let notice = Notice::RefreshChallenge {
        challenge: game.challenge,
    };
    match work.tx.channel_of_challenge(game.challenge)? {
        Some(channel) => work.tidy(NoticeOwner::Game(game.id), channel, &notice),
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

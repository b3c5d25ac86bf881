//! The daily DM of players who have asked for one in place of pings.

use super::work::Work;
use crate::model::{Address, DAY, Digest, Notice, ServerId, Turns, UserId};
use crate::store::StoreResult;

/// The first digest comes a day after it was asked for, and so at that time of day from then on.
pub fn follow_setting(work: Work<'_>, player: UserId, turns: Turns) -> StoreResult {
    match (turns, work.tx.digest(player)?) {
        (Turns::Daily, Some(_)) => Ok(()),
        (Turns::Daily, None) => work.tx.save_digest(&Digest {
            player,
            next: work.now.playing + DAY,
            last_at: work.now.wall,
            is_refused: false,
        }),
        (Turns::Thread | Turns::Dm, _) => work.tx.remove_digest(player),
    }
}

pub fn handle_alarm(work: Work<'_>, player: UserId) -> StoreResult {
    let Some(digest) = work.tx.digest(player)? else {
        return Ok(());
    };
    let notice = Notice::Digest {
        to: player,
        since: digest.last_at,
    };
    work.enqueue_for(ServerId::DMS, Address::Dm(player), &notice)?;
    work.tx.save_digest(&Digest {
        next: work.now.playing + DAY,
        last_at: work.now.wall,
        ..digest
    })
}

/// While a player's DMs are closed, they are pinged in their games' threads like anybody else. The
/// games that have been waiting for this digest get their ping now.
pub fn note_outcome(work: Work<'_>, player: UserId, is_refused: bool) -> StoreResult {
    let Some(digest) = work.tx.digest(player)? else {
        return Ok(());
    };
    if is_refused && !digest.is_refused {
        let games = work.tx.running_summaries_of(player, None)?;
        for game in games.iter().filter(|game| game.waits_for(player)) {
            let turn = Notice::Turn {
                to: player,
                revision: game.revision,
            };
            let notice = work.enqueue(game.id, None, &turn)?;
            work.tx.readdress_notice(notice, None, true)?;
        }
    }
    work.tx.save_digest(&Digest {
        is_refused,
        ..digest
    })
}

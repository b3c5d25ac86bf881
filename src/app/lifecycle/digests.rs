//! The daily DM of players who have asked for one in place of pings.

use super::work::Work;
use crate::model::{
    Address, DAY, Digest, GameNotice, GameSummary, HOUR, Notice, NoticeId, PersonNotice, Personal,
    ServerId, Turns, UserId, WallTime,
};
use crate::store::StoreResult;

/// The first digest comes a day after it was asked for, and so at that time of day from then on.
pub fn follow_setting(work: Work<'_>, player: UserId, turns: Turns) -> StoreResult {
    match (turns, work.tx.digest(player)?) {
        (Turns::Daily, Some(_)) => Ok(()),
        (Turns::Daily, None) => work.tx.save_digest(&Digest {
            player,
            due_at: work.now.wall + DAY,
            next: work.now.playing + DAY,
            last_at: work.now.wall,
            is_refused: false,
        }),
        (Turns::Thread | Turns::Dm, None) => Ok(()),
        (Turns::Thread | Turns::Dm, Some(digest)) => {
            if !digest.is_refused {
                let address = (turns == Turns::Dm).then_some(Address::Dm(player));
                tell_of_held_turns(work, player, address)?;
            }
            work.tx.remove_digest(player)
        }
    }
}

/// `hour` is in UTC.
pub fn set_hour(work: Work<'_>, player: UserId, hour: u32) -> StoreResult {
    work.tx.digest(player)?.map_or(Ok(()), |digest| {
        let due_at = WallTime(0) + HOUR * hour;
        schedule(work, Digest { due_at, ..digest })
    })
}

/// Sets the alarm for the next time that the digest's time of day comes round.
fn schedule(work: Work<'_>, digest: Digest) -> StoreResult {
    let due_at = Digest::due_after(work.now.wall, digest.due_at);
    let next = work.now.playing + due_at.since(work.now.wall);
    work.tx.save_digest(&Digest {
        due_at,
        next,
        ..digest
    })
}

pub fn handle_alarm(work: Work<'_>, player: UserId) -> StoreResult {
    let Some(digest) = work.tx.digest(player)? else {
        return Ok(());
    };
    let notice = Notice::Person(
        player,
        PersonNotice::Digest {
            since: digest.last_at,
        },
    );
    work.enqueue_for(ServerId::NONE, Address::Dm(player), &notice)?;
    // An alarm that is a moment early must not make today's digest due again.
    let due_at = Digest::due_after(work.now.wall.max(digest.due_at), digest.due_at);
    work.tx.save_digest(&Digest {
        due_at,
        next: work.now.playing + due_at.since(work.now.wall),
        last_at: work.now.wall,
        ..digest
    })
}

/// While a player's DMs do not arrive, they are pinged in their games' threads like anybody else. The
/// games that have been waiting for this digest get their ping now.
pub fn note_outcome(work: Work<'_>, player: UserId, is_refused: bool) -> StoreResult {
    let Some(digest) = work.tx.digest(player)? else {
        return Ok(());
    };
    if is_refused && !digest.is_refused {
        for notice in tell_of_held_turns(work, player, None)? {
            work.tx.readdress_notice(notice, None, true)?;
        }
    }
    work.tx.save_digest(&Digest {
        is_refused,
        ..digest
    })
}

/// The games in which the player should move, the nearest deadline first.
pub fn waiting_games(work: Work<'_>, player: UserId) -> StoreResult<Vec<GameSummary>> {
    let mut waiting = Vec::new();
    for game in work.tx.running_summaries_of(player, None)? {
        let is_away = work.tx.vacation(player)?.is_some();
        if game.waits_for(player) && !is_away && work.tx.absence(game.server)?.is_none() {
            waiting.push(game);
        }
    }
    waiting.sort_by_key(|game| (game.deadline().is_none(), game.deadline()));
    Ok(waiting)
}

/// Queues the turns that were left for a digest which will not come. Without an `address`, each is
/// told where its game is played.
fn tell_of_held_turns(
    work: Work<'_>,
    player: UserId,
    address: Option<Address>,
) -> StoreResult<Vec<NoticeId>> {
    let games = waiting_games(work, player)?;
    let tell = |game: &GameSummary| {
        let turn = Personal::Turn {
            revision: game.revision,
        };
        work.enqueue(game.id, address, GameNotice::personal(player, turn))
    };
    games.iter().map(tell).collect()
}

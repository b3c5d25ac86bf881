//! Hands each notice to its owner, and does what is the same for all: retrying and striking off.

use crate::app::features::play::notices::Detour;
use crate::app::features::{account, club, league, play, together};
use crate::app::lifecycle::{Work, home_channels, members, votes};
use crate::app::protocol::{DeliveryAction, Failure, Receipt};
use crate::app::wording::ServerNames;
use crate::model::{Address, GameId, GameNotice, GamePost, Notice, NoticeId, Queued, Tidying};
use crate::store::StoreResult;

/// What to send for a notice, unless there is no longer anything to say.
pub fn compose(
    work: Work<'_>,
    queued: &Queued,
    names: &ServerNames,
) -> StoreResult<Option<DeliveryAction>> {
    match queued.notice {
        Notice::Game(game, GameNotice::Post(GamePost::Board { ref snapshot, .. }))
            if work.tx.is_by_vote(game)? =>
        {
            together::notices::board(work, queued, game, snapshot.revision)
        }
        Notice::Game(game, GameNotice::Tidying(Tidying::RefreshBoard))
            if work.tx.is_by_vote(game)? =>
        {
            together::notices::refresh(work, game)
        }
        Notice::Game(game, ref notice) => play::notices::compose(work, queued, game, notice),
        Notice::Club(notice) => club::notices::compose(work, queued, notice),
        Notice::League(season, notice) => league::notices::compose(work, queued, season, notice),
        Notice::Person(person, notice) => {
            account::notices::compose(work, queued, person, notice, names)
        }
    }
}

pub fn settle(work: Work<'_>, queued: &Queued, receipt: &Receipt) -> StoreResult {
    // A board is known by its picture, and any other post only by its words.
    if let Some(post) = receipt.post().filter(|_| !queued.notice.is_a_board()) {
        work.tx.add_text_post(post.message, work.now.steady)?;
    }
    match (receipt, queued.address) {
        (Receipt::LookedUp(report), _) => members::note_report(work, report)?,
        (Receipt::Answered(turn), _) => votes::answer(work, turn)?,
        // The DM's channel is gone, so the next DM opens it anew.
        (Receipt::Failed(failure), Address::Dm(user)) if failure.is_unreachable() => {
            work.tx.set_dm_channel(user, None)?
        }
        _ => {}
    }
    if home_channels::note_receipt(work, queued, receipt)? {
        return Ok(());
    }
    match queued.notice {
        Notice::Game(game, ref notice) => {
            if let Some(detour) = play::notices::settle(work, queued, game, notice, receipt)? {
                return take_detour(work, queued, detour);
            }
        }
        Notice::Club(notice) => club::notices::settle(work, queued, notice, receipt)?,
        Notice::League(season, notice) => {
            if let Some(pause) = league::notices::settle(work, queued, season, notice, receipt)? {
                return work.tx.delay_notice(queued.id, work.now.steady + pause);
            }
        }
        Notice::Person(person, notice) => {
            if account::notices::settle(work, queued, person, notice, receipt)? {
                return take_detour(work, queued, Detour::Drop);
            }
        }
    }
    let now = work.now.steady;
    match *receipt {
        Receipt::Failed(Failure::Passing) => work
            .tx
            .retry_notice_at(queued.id, now + queued.retry_pause()),
        Receipt::Failed(Failure::Limited(wait)) => work.tx.delay_notice(queued.id, now + wait),
        _ => work.tx.remove_notice(queued.id),
    }
}

fn take_detour(work: Work<'_>, queued: &Queued, detour: Detour) -> StoreResult {
    let Queued {
        id, is_fallback, ..
    } = *queued;
    match detour {
        Detour::Drop => work.tx.remove_notice(id),
        Detour::OutOfTheDm => work.tx.readdress_notice(id, None, true),
        Detour::To(channel) => {
            work.tx
                .readdress_notice(id, Some(Address::Channel(channel)), is_fallback)
        }
        Detour::Instead(notice) => work.tx.replace_notice(id, &notice),
    }
}

/// Drops a notice that cannot be worded, since its game's later posts would wait behind it for
/// ever. There is no `notice` if it cannot even be read.
pub fn discard(
    work: Work<'_>,
    id: NoticeId,
    game: Option<GameId>,
    notice: Option<&Notice>,
) -> StoreResult {
    work.tx.remove_notice(id)?;
    game.map_or(Ok(()), |game| {
        play::notices::make_up_for(work, game, notice)
    })
}

//! Words a person's notices, and settles what became of them.

use super::digest;
use crate::app::lifecycle::{Work, digests};
use crate::app::protocol::{DeliveryAction, Message, Receipt};
use crate::app::wording::{mention, say};
use crate::model::{Ladder, PersonNotice, Queued, Removal, Table, UserId};
use crate::store::StoreResult;

pub fn compose(
    work: Work<'_>,
    queued: &Queued,
    person: UserId,
    notice: PersonNotice,
) -> StoreResult<Option<DeliveryAction>> {
    let message = match notice {
        PersonNotice::Digest { since } => digest::post(work, person, since)?,
        PersonNotice::Removed { why } => Some(removal(work, queued, person, why)?),
    };
    Ok(message.map(|message| DeliveryAction::post(queued, message)))
}

/// It is for one person, and so is in their language unless the server has one.
fn removal(work: Work<'_>, queued: &Queued, to: UserId, why: Removal) -> StoreResult<Message> {
    let (settings, language) = work.tx.settings(to)?;
    let words = work.public_words(queued.server, settings.language.or(language))?;
    let player = mention(&work.tx.known_player(to, queued.server)?);
    let text = match why {
        Removal::LeagueAbsence => say!(
            words,
            "league-withdrawn-absent",
            player = player,
            games = Table::ABSENCES_TO_WITHDRAW
        ),
        Removal::LeagueModerator => say!(words, "league-withdrawn-removed", player = player),
        Removal::LadderTimeout => say!(words, "ladder-off-timeout", player = player),
        Removal::LadderIdle => say!(
            words,
            "ladder-off-idle",
            player = player,
            days = Ladder::IDLE_DAYS
        ),
    };
    Ok(Message::from(text).pinging([to]))
}

pub fn settle(
    work: Work<'_>,
    person: UserId,
    notice: PersonNotice,
    receipt: Receipt,
) -> StoreResult {
    let is_final = receipt.post().is_some() || receipt.is_turned_away();
    match notice {
        PersonNotice::Digest { .. } if is_final => {
            digests::note_outcome(work, person, receipt.is_turned_away())
        }
        PersonNotice::Digest { .. } | PersonNotice::Removed { .. } => Ok(()),
    }
}

//! Words a person's notices, and settles what became of them.

use super::digest;
use crate::app::lifecycle::{Work, digests, pairing};
use crate::app::protocol::{DeliveryAction, Message, Receipt};
use crate::app::wording::{ServerNames, Words, as_text, channel_link, mention, say};
use crate::model::{
    AccessQuery, Address, Ladder, PersonNotice, Queued, Removal, ServerId, Table, UserId,
};
use crate::store::StoreResult;

pub fn compose(
    work: Work<'_>,
    queued: &Queued,
    person: UserId,
    notice: PersonNotice,
    names: &ServerNames,
) -> StoreResult<Option<DeliveryAction>> {
    let message = match notice {
        PersonNotice::Digest { since } => digest::post(work, person, since, names)?,
        PersonNotice::Removed { why } => Some(removal(work, queued, person, why)?),
        PersonNotice::CannotSee { channel } => {
            let (settings, language) = work.tx.settings(person)?;
            let words = Words::of(settings.language.or(language));
            let server = as_text(&words.server_name(names, queued.server));
            Some(
                say!(
                    words,
                    "cannot-see-dm",
                    server = server,
                    channel = channel_link(channel)
                )
                .into(),
            )
        }
        PersonNotice::Pairing => return pairing_lookup(work, queued.server, person),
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

fn pairing_lookup(
    work: Work<'_>,
    server: ServerId,
    person: UserId,
) -> StoreResult<Option<DeliveryAction>> {
    let Some(channel) = pairing::meeting_place(work, server, person)? else {
        return Ok(None);
    };
    Ok(Some(DeliveryAction::LookUp(AccessQuery {
        server,
        channel: Some(channel),
        people: pairing::people_to_look_up(work, server, channel, person)?,
    })))
}

/// Tells whether the notice is given up, though it could be tried again.
pub fn settle(
    work: Work<'_>,
    queued: &Queued,
    person: UserId,
    notice: PersonNotice,
    receipt: &Receipt,
) -> StoreResult<bool> {
    let is_given_up = match (receipt, queued.address) {
        (Receipt::Failed(failure), Address::Dm(_)) => failure.ends_the_dm(queued, work.now.steady),
        _ => false,
    };
    match (notice, receipt) {
        (PersonNotice::Digest { .. }, _) if is_given_up || receipt.post().is_some() => {
            digests::note_outcome(work, person, is_given_up)?
        }
        (PersonNotice::Pairing, Receipt::LookedUp(report)) => {
            pairing::after_a_lookup(work, queued.server, person, Some(report))?
        }
        (PersonNotice::Pairing, _) if receipt.is_turned_away() => {
            pairing::after_a_lookup(work, queued.server, person, None)?
        }
        _ => {}
    }
    Ok(is_given_up)
}

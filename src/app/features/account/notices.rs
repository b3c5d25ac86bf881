//! Words a person's notices, and settles what became of them.

use super::digest;
use crate::app::lifecycle::{Work, concerns, digests, pairing};
use crate::app::protocol::{Button, Control, DeliveryAction, Message, Receipt};
use crate::app::wording::{ServerNames, Words, as_text, channel_link, mention, say};
use crate::model::{
    AccessQuery, Address, Concern, Ladder, PersonNotice, Queued, Removal, ServerId, Table, UserId,
};
use crate::store::StoreResult;

/// After this many failures, an alert is left for the next moderator who uses the bot.
const TRIES_OF_AN_ALERT: u32 = 10;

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
        PersonNotice::Reinstated => {
            let (words, player) = in_public(work, queued, person)?;
            Some(Message::from(say!(words, "league-reinstated", player = player)).pinging([person]))
        }
        PersonNotice::Alert { concern } => alert(work, queued, person, concern, names)?,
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

/// The words for a post to one person, which are theirs unless the server has its own, and their mention.
fn in_public(work: Work<'_>, queued: &Queued, to: UserId) -> StoreResult<(Words, String)> {
    let (settings, language) = work.tx.settings(to)?;
    let words = work.public_words(queued.server, settings.language.or(language))?;
    Ok((words, mention(&work.tx.known_player(to, queued.server)?)))
}

fn alert(
    work: Work<'_>,
    queued: &Queued,
    to: UserId,
    concern: Concern,
    names: &ServerNames,
) -> StoreResult<Option<Message>> {
    let server = queued.server;
    let (settings, language) = work.tx.settings(to)?;
    if settings.mutes_alerts {
        return Ok(None);
    }
    let words = Words::of(settings.language.or(language));
    let heading = say!(
        words,
        "on-server",
        server = as_text(&words.server_name(names, server))
    );
    let mend = Button::new(say!(words, "button-again"), Control::Mend(server));
    let mute = Button::new(say!(words, "button-mute-alerts"), Control::MuteAlerts);
    let buttons = concern
        .can_be_tried_again()
        .then_some(mend)
        .into_iter()
        .chain([mute]);
    let text = concerns::describe(work, words, server, concern)?;
    Ok(text.map(|text| Message::from_lines([heading, text]).with_buttons(buttons)))
}

fn removal(work: Work<'_>, queued: &Queued, to: UserId, why: Removal) -> StoreResult<Message> {
    let (words, player) = in_public(work, queued, to)?;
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
    let is_an_alert = matches!(notice, PersonNotice::Alert { .. });
    let is_given_up = match (receipt, queued.address) {
        (Receipt::Failed(_), _) if is_an_alert => queued.attempts >= TRIES_OF_AN_ALERT,
        (Receipt::Failed(failure), Address::Dm(_)) => failure.ends_the_dm(queued, work.now.steady),
        _ => false,
    };
    match (notice, receipt) {
        (PersonNotice::Digest { .. }, _) if is_given_up || receipt.post().is_some() => {
            digests::note_outcome(work, person, is_given_up)?
        }
        (PersonNotice::Alert { concern }, _) if receipt.post().is_some() => {
            work.tx.set_told(queued.server, concern)?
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

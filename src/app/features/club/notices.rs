//! Words a club's notices, and settles what became of them.

use super::{feed, panel, puzzle_post};
use crate::app::lifecycle::{Work, challenge_post, club, club_puzzle, concerns, pairing};
use crate::app::protocol::{DeliveryAction, Failure, Message, Receipt};
use crate::app::wording::{channel_link, mention, say, small};
use crate::model::{
    Address, Challenge, ChallengeState, Club, ClubNotice, Concern, GameId, Language, Queued,
    ServerId,
};
use crate::store::StoreResult;

pub fn compose(
    work: Work<'_>,
    queued: &Queued,
    notice: ClubNotice,
) -> StoreResult<Option<DeliveryAction>> {
    let post = |message: Message| DeliveryAction::post(queued, message);
    let anywhere = work.tx.club(queued.server)?;
    let language = anywhere.map_or(Language::ENGLISH, |club| club.language);
    let words = work.public_words(queued.server, language)?;
    // Whatever was meant for a channel that is no longer the club's is dropped.
    let club = anywhere.filter(|club| queued.address == Address::Channel(club.channel));
    Ok(match (notice, club) {
        (ClubNotice::Welcome, _) => Some(post(panel::welcome(words))),
        (ClubNotice::Survey, _) => Some(DeliveryAction::Survey),
        (ClubNotice::Waiting { challenge }, _) => {
            let challenge = work.tx.known_challenge(challenge)?;
            // A game that has begun meanwhile still needs the post, to start its thread from.
            match challenge.state {
                ChallengeState::Open => Some(post(waiting_post(work, &challenge)?)),
                ChallengeState::Accepted => Some(post(challenge_post::compose(work, &challenge)?)),
                _ => None,
            }
        }
        (ClubNotice::RetirePanel { message }, _) => {
            let text = match anywhere {
                Some(club) => say!(words, "panel-retired", channel = channel_link(club.channel)),
                None => say!(words, "panel-closed"),
            };
            Some(DeliveryAction::Edit(message, text.into()))
        }
        (ClubNotice::RefreshChallenge { challenge }, _) => {
            let challenge = work.tx.known_challenge(challenge)?;
            let post = challenge_post::compose(work, &challenge)?;
            challenge.message.map(|id| DeliveryAction::Edit(id, post))
        }
        (ClubNotice::RenameThread { game }, _) => rename_thread(work, game)?,
        (_, None) => None,
        (ClubNotice::Panel, Some(club)) => match club.panel.is_missing() {
            true => Some(post(panel::panel(work, &club)?)),
            false => None,
        },
        (ClubNotice::RefreshPanel, Some(club)) => match club.panel.message {
            Some(message) => Some(DeliveryAction::Edit(message, panel::panel(work, &club)?)),
            None => None,
        },
        (ClubNotice::Result { game }, Some(club)) => feed::result(work, &club, game)?.map(post),
        (ClubNotice::Puzzle { day }, Some(club)) => {
            puzzle_post::compose(work, &club, day)?.map(post)
        }
        (ClubNotice::Week { since, until }, Some(club)) => {
            feed::week(work, &club, since, until)?.map(post)
        }
    })
}

/// It pings those who have asked to be told.
fn waiting_post(work: Work<'_>, challenge: &Challenge) -> StoreResult<Message> {
    let message = challenge_post::compose(work, challenge)?;
    let server = challenge.terms.server;
    let to_tell = work.tx.players_to_alert(server, challenge.id)?;
    if to_tell.is_empty() {
        return Ok(message);
    }
    let words = work.public_words(server, challenge.terms.language)?;
    let mention_of = |&player| Ok(mention(&work.tx.known_player(player, server)?));
    let mentions: Vec<String> = to_tell.iter().map(mention_of).collect::<StoreResult<_>>()?;
    let line = say!(words, "waiting-alert", players = mentions.join(" "));
    Ok(message
        .followed_by([small(&line)])
        .with_buttons([words.waiting_alerts_button(false)])
        .pinging(to_tell))
}

/// Of several rematches that wait to name a thread, only the latest does.
fn rename_thread(work: Work<'_>, game: GameId) -> StoreResult<Option<DeliveryAction>> {
    let game = work.tx.game_to_post(game)?;
    let rematch = work.tx.rematch_of(game.id)?;
    if rematch.is_some_and(|rematch| rematch.state == ChallengeState::Accepted) {
        return Ok(None);
    }
    let words = work.public_words(game.server, game.terms.language)?;
    Ok(Some(DeliveryAction::RenameThread {
        name: words.thread_name(&game),
    }))
}

pub fn settle(
    work: Work<'_>,
    queued: &Queued,
    notice: ClubNotice,
    receipt: &Receipt,
) -> StoreResult {
    let server = queued.server;
    match (notice, receipt, receipt.post()) {
        (ClubNotice::Panel, _, Some(post)) => club::panel_posted(work, server, post),
        (ClubNotice::RefreshPanel, Receipt::Failed(Failure::MessageGone), _) => {
            panel_deleted(work, server)
        }
        (ClubNotice::Panel | ClubNotice::RefreshPanel, Receipt::Failed(Failure::Refused), _) => {
            match work.tx.club(server)? {
                Some(Club { channel, .. }) => {
                    concerns::raise(work, server, Concern::PostRefused { channel })
                }
                None => Ok(()),
            }
        }
        (ClubNotice::Puzzle { day }, _, Some(_))
            if club_puzzle::audience(work, server)?.is_some() =>
        {
            work.tx.note_puzzle_posted(server, day)
        }
        (ClubNotice::Waiting { challenge }, _, Some(post)) => {
            pairing::note_post(work, challenge, Some(post.message))
        }
        (ClubNotice::Waiting { challenge }, ..) if receipt.is_turned_away() => {
            pairing::note_post(work, challenge, None)
        }
        _ => Ok(()),
    }
}

fn panel_deleted(work: Work<'_>, server: ServerId) -> StoreResult {
    let Some(mut club) = work.tx.club(server)? else {
        return Ok(());
    };
    club.panel = club.panel.deleted();
    work.tx.save_club(&club)?;
    if club.panel.stays_away() {
        concerns::raise(work, server, Concern::PanelDeleted)
    } else {
        club::show_panel(work, &club)
    }
}

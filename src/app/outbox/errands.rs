//! Words a notice, as things stand when it is sent.

use std::time::Duration;

use super::Errand;
use crate::app::desk::{Desk, Done};
use crate::app::reply::Message;
use crate::app::turn::move_button;
use crate::app::wording::{Words, date_and_time, game_link, mention, player, say, small};
use crate::app::{board, challenge, offers};
use crate::model::{
    Address, ChallengeId, ChallengeState, Match, Notice, OfferState, Queued, Sight, Snapshot,
    UserId,
};
use crate::store::StoreError;

/// `None` if there is no longer anything to say.
pub fn errand(desk: Desk<'_>, queued: &Queued) -> Done<Option<Errand>> {
    let game = match (&queued.notice, queued.game) {
        (&Notice::RemoveControls { message }, _) => {
            return Ok(Some(Errand::RemoveControls(message)));
        }
        (&Notice::RefreshChallenge { challenge }, _) => {
            let challenge = desk.tx.known_challenge(challenge)?;
            let post = challenge::post(desk, &challenge)?;
            return Ok(challenge.message.map(|message| Errand::Edit(message, post)));
        }
        (&Notice::RenameThread { challenge }, _) => return rename_thread(desk, challenge),
        (_, Some(game)) => desk.tx.known_game(game)?,
        (_, None) => return Err(damaged(queued)),
    };
    let words = match queued.address {
        Address::Channel(_) => desk.public_words(game.server, game.language)?,
        Address::Dm(user) => {
            let (settings, discords) = desk.tx.settings(user)?;
            Words(settings.language.or(discords))
        }
    };
    Ok(match queued.notice {
        Notice::OpenThread => {
            (desk.tx.known_challenge(game.challenge)?.message).map(|from| Errand::OpenThread {
                from,
                name: words.thread_name(&game),
            })
        }
        Notice::Checkup => Some(Errand::Inspect),
        Notice::RefreshBoard => {
            let pending = desk.tx.pending_notices(game.id)?;
            let is_last = pending
                .iter()
                .filter(|it| **it == Notice::RefreshBoard)
                .count()
                == 1;
            let post = game.current_post().filter(|_| is_last && game.is_running());
            post.map(|post| Errand::Edit(post.message, board::post(words, &game, Some(desk.now))))
        }
        Notice::RefreshOffer { offer } => desk.tx.offer(offer)?.and_then(|offer| {
            Some(Errand::Edit(
                offer.post?.message,
                offers::post(words, &game, &offer),
            ))
        }),
        _ => new_post(desk, words, queued, &game)?.map(|message| Errand::Post {
            message: addressed(message, words, queued, &game),
            // The time keeps a fresh database from repeating the nonces of an old one.
            nonce: format!("{:x}-{:x}", queued.created_at.0, queued.id.0),
        }),
    })
}

/// Of several rematches that wait to name a thread, only the latest does.
fn rename_thread(desk: Desk<'_>, challenge: ChallengeId) -> Done<Option<Errand>> {
    let Some(game) = desk.tx.game_from(challenge)? else {
        return Ok(None);
    };
    let rematch = desk.tx.rematch_of(game.id)?;
    if rematch.is_some_and(|rematch| rematch.state == ChallengeState::Accepted) {
        return Ok(None);
    }
    let name = desk
        .public_words(game.server, game.language)?
        .thread_name(&game);
    Ok(Some(Errand::RenameThread { name }))
}

fn new_post(desk: Desk<'_>, words: Words, queued: &Queued, game: &Match) -> Done<Option<Message>> {
    Ok(match queued.notice {
        Notice::Board {
            ref snapshot,
            is_takeback,
            ..
        } => board_post(desk, words, queued, game, snapshot)?.map(|message| {
            message.headed(is_takeback.then(|| match game.computer {
                Some(_) => say!(words, "taken-back"),
                None => format!(
                    "{} {}",
                    say!(words, "taken-back"),
                    say!(words, "plans-gone")
                ),
            }))
        }),
        Notice::Reminder { to, turn, number } => {
            let is_latest = (turn, number) == (game.turns, game.clock.reminded);
            (is_latest && game.waits_for(to)).then(|| reminder(desk, words, game, number))
        }
        Notice::VacationEnding { to } => {
            let player = desk.tx.known_player(to, game.server)?;
            desk.tx.vacation(game.server, to)?.map(|vacation| {
                let until = date_and_time(desk.now.at(vacation.finish).wall);
                say!(
                    words,
                    "vacation-ending",
                    player = mention(&player),
                    until = until
                )
                .into()
            })
        }
        Notice::Offer { offer, .. } => (desk.tx.offer(offer)?)
            .filter(|offer| offer.state == OfferState::Open)
            .map(|offer| offers::post(words, game, &offer)),
        Notice::Gift { to, seconds } => game.colour_of(to).map(|colour| {
            let (by, to) = (player(game, !colour), player(game, colour));
            let time = words.span(Duration::from_secs(seconds));
            say!(words, "gift", by = by, to = to, time = time).into()
        }),
        Notice::NoThread => Some(Message::from_lines([
            words.title(game),
            say!(words, "thread-failed"),
        ])),
        Notice::Annulled => Some(say!(words, "annulled", game = game.id.0).into()),
        _ => return Err(damaged(queued)),
    })
}

fn board_post(
    desk: Desk<'_>,
    words: Words,
    queued: &Queued,
    game: &Match,
    snapshot: &Snapshot,
) -> Done<Option<Message>> {
    let is_current = snapshot.revision == game.revision;
    let mut then = snapshot
        .restore(game.clone())
        .ok_or_else(|| damaged(queued))?;
    // A clock that waits for this very post starts when it lands.
    then.clock.sight = Sight::Presumed;
    then.set_clock_going(desk.now.playing);
    let mut message = board::post(words, &then, is_current.then_some(desk.now));
    if let Address::Dm(user) = queued.address {
        if !is_current {
            return Ok(None);
        }
        let bottom = then.bottom_for(user);
        message = message.with_picture(words.picture_of_match(&then, bottom));
        // A rematch is offered in the game's own channel.
        message.rows.retain(|_| then.is_running());
    }
    Ok(Some(message))
}

fn reminder(desk: Desk<'_>, words: Words, game: &Match, number: u8) -> Message {
    let player = mention(&game.players[game.mover()]);
    let opening = match number {
        1 => say!(words, "reminder-first", player = player, game = game.id.0),
        _ => say!(words, "reminder-last", player = player, game = game.id.0),
    };
    let clock = words
        .clock(game, desk.now)
        .unwrap_or_else(|| words.idle_limit(game, desk.now));
    Message::from_lines([opening, clock]).with_buttons([move_button(words, game)])
}

/// A DM needs to say which game it is about.
fn addressed(mut message: Message, words: Words, queued: &Queued, game: &Match) -> Message {
    let mut pings: Vec<UserId> = queued.notice.recipients().to_vec();
    let footer = match queued.address {
        Address::Dm(user) => {
            pings = vec![user];
            let opponent = game.colour_of(user).map(|mine| player(game, !mine));
            let game = game_link(words, game);
            Some(say!(
                words,
                "dm-footer",
                game = game,
                opponent = opponent.unwrap_or_default()
            ))
        }
        Address::Channel(_) => queued.is_fallback.then(|| say!(words, "dm-closed")),
    };
    if let Some(footer) = footer {
        message.text = format!("{}\n{}", message.text, small(&footer));
    }
    message.pinging(pings)
}

fn damaged(queued: &Queued) -> StoreError {
    StoreError::Damaged(format!("notice {} makes no sense", queued.id))
}

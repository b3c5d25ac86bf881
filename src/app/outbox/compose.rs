//! Words a notice, as things stand when it is sent.

use std::time::Duration;

use crate::app::lifecycle::Work;
use crate::app::protocol::{DeliveryAction, Message};
use crate::app::wording::{Words, date_and_time, game_link, mention, player, say, small};
use crate::app::{board, challenge, offers};
use crate::model::{
    Address, Awareness, ChallengeId, ChallengeState, Notice, OfferState, Queued, Snapshot,
    StoredGame, UserId,
};
use crate::store::{StoreError, StoreResult};

/// `None` if there is no longer anything to say.
pub fn action(work: Work<'_>, queued: &Queued) -> StoreResult<Option<DeliveryAction>> {
    let game = match (&queued.notice, queued.game) {
        (&Notice::RemoveControls { message }, _) => {
            return Ok(Some(DeliveryAction::RemoveControls(message)));
        }
        (&Notice::RefreshChallenge { challenge }, _) => {
            let challenge = work.tx.known_challenge(challenge)?;
            let post = challenge::post(work, &challenge)?;
            return Ok(challenge
                .message
                .map(|message| DeliveryAction::Edit(message, post)));
        }
        (&Notice::RenameThread { challenge }, _) => return rename_thread(work, challenge),
        (_, Some(game)) => work.tx.known_game(game)?,
        (_, None) => return Err(damaged(queued)),
    };
    let words = match queued.address {
        Address::Channel(_) => work.public_words(game.server, game.language)?,
        Address::Dm(user) => {
            let (settings, discord_language) = work.tx.settings(user)?;
            Words(settings.language.or(discord_language))
        }
    };
    Ok(match queued.notice {
        Notice::OpenThread => (work.tx.known_challenge(game.challenge)?.message).map(|from| {
            DeliveryAction::OpenThread {
                from,
                name: words.thread_name(&game),
            }
        }),
        Notice::CheckThread => Some(DeliveryAction::Inspect),
        Notice::RefreshBoard => {
            let pending = work.tx.pending_notices(game.id)?;
            let is_last = pending
                .iter()
                .filter(|it| **it == Notice::RefreshBoard)
                .count()
                == 1;
            let post = game.current_post().filter(|_| is_last && game.is_running());
            post.map(|post| {
                DeliveryAction::Edit(post.message, board::post(words, &game, Some(work.now)))
            })
        }
        Notice::RefreshOffer { offer } => work.tx.offer(offer)?.and_then(|offer| {
            Some(DeliveryAction::Edit(
                offer.post?.message,
                offers::post(words, &game, &offer),
            ))
        }),
        _ => new_post(work, words, queued, &game)?.map(|message| DeliveryAction::Post {
            message: addressed(message, words, queued, &game),
            // The time keeps a fresh database from repeating the nonces of an old one.
            nonce: format!("{:x}-{:x}", queued.created_at.0, queued.id.0),
        }),
    })
}

/// Of several rematches that wait to name a thread, only the latest does.
fn rename_thread(work: Work<'_>, challenge: ChallengeId) -> StoreResult<Option<DeliveryAction>> {
    let Some(game) = work.tx.game_from(challenge)? else {
        return Ok(None);
    };
    let rematch = work.tx.rematch_of(game.id)?;
    if rematch.is_some_and(|rematch| rematch.state == ChallengeState::Accepted) {
        return Ok(None);
    }
    let name = work
        .public_words(game.server, game.language)?
        .thread_name(&game);
    Ok(Some(DeliveryAction::RenameThread { name }))
}

fn new_post(
    work: Work<'_>,
    words: Words,
    queued: &Queued,
    game: &StoredGame,
) -> StoreResult<Option<Message>> {
    Ok(match queued.notice {
        Notice::Board {
            ref snapshot,
            is_takeback,
            ..
        } => board_post(work, words, queued, game, snapshot)?.map(|message| {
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
            (is_latest && game.waits_for(to)).then(|| reminder(work, words, game, number))
        }
        Notice::VacationEnding { to } => {
            let player = work.tx.known_player(to, game.server)?;
            work.tx.vacation(game.server, to)?.map(|vacation| {
                let until = date_and_time(work.now.at(vacation.finish).wall);
                say!(
                    words,
                    "vacation-ending",
                    player = mention(&player),
                    until = until
                )
                .into()
            })
        }
        Notice::Offer { offer, .. } => (work.tx.offer(offer)?)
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
    work: Work<'_>,
    words: Words,
    queued: &Queued,
    game: &StoredGame,
    snapshot: &Snapshot,
) -> StoreResult<Option<Message>> {
    let is_current = snapshot.revision == game.revision;
    let mut then = snapshot
        .restore(game.clone())
        .ok_or_else(|| damaged(queued))?;
    // A clock that waits for this very post starts when it lands.
    then.clock.awareness = Awareness::Presumed;
    then.set_clock_going(work.now.playing);
    let mut message = board::post(words, &then, is_current.then_some(work.now));
    if let Address::Dm(user) = queued.address {
        if !is_current {
            return Ok(None);
        }
        let bottom = then.bottom_for(user);
        message = message.with_picture(words.picture_of_game(&then, bottom));
        // A rematch is offered in the game's own channel.
        message.rows.retain(|_| then.is_running());
    }
    Ok(Some(message))
}

fn reminder(work: Work<'_>, words: Words, game: &StoredGame, number: u8) -> Message {
    let player = mention(&game.players[game.mover()]);
    let opening = match number {
        1 => say!(words, "reminder-first", player = player, game = game.id.0),
        _ => say!(words, "reminder-last", player = player, game = game.id.0),
    };
    let clock = words
        .clock(game, work.now)
        .unwrap_or_else(|| words.idle_limit(game, work.now));
    Message::from_lines([opening, clock]).with_buttons([words.move_button(game)])
}

/// A DM needs to say which game it is about.
fn addressed(mut message: Message, words: Words, queued: &Queued, game: &StoredGame) -> Message {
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

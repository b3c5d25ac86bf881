//! What can stand in the way of a challenge or of its game.

use crate::app::interaction::{Context, HandlerResult, access, place};
use crate::app::lifecycle::challenges::{self, MOST_RUNNING_GAMES};
use crate::app::lifecycle::pairing;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{countdown, label, say};
use crate::model::{Challenge, ChallengeTerms, HOUR, ServerId, UserId};

const MOST_OPEN_CHALLENGES: usize = 10;

/// `open` are the challenges that the asker already has on this server.
pub fn check_challenge(
    cx: &Context<'_>,
    terms: &ChallengeTerms,
    open: &[Challenge],
) -> HandlerResult<()> {
    cx.check_not_banned(terms.server)?;
    if let Some(opponent) = terms.opponent {
        check_welcome(cx, opponent, terms.server)?;
        if let Some(at) = cx.tx.called_off_at(cx.me, opponent, cx.now.steady - HOUR)? {
            let player = cx.mention(opponent, terms.server)?;
            let when = countdown(cx.now.wall_at(at + HOUR));
            return Err(say!(cx.words, "challenge-too-soon", player = player, when = when).into());
        }
    }
    if open.len() >= MOST_OPEN_CHALLENGES {
        return Err(too_many_challenges(cx, open)?.into());
    }
    check_room(cx, terms.server, terms.opponent)?;
    // A command comes with its opponent's rights here, and a button does not.
    match terms.opponent.filter(|_| terms.rematch_of.is_some()) {
        Some(opponent) => access::check_can_play_in(cx, terms.server, terms.channel, opponent),
        None => Ok(()),
    }
}

/// Whether the asker may take up `terms` now.
pub fn check_acceptance(cx: &Context<'_>, terms: &ChallengeTerms) -> HandlerResult<()> {
    place::check_permissions(cx)?;
    cx.check_not_banned(terms.server)?;
    if terms.opponent.is_none() && cx.tx.has_blocked(terms.challenger, cx.me)? {
        return Err(unwelcome(cx, terms.challenger, terms.server)?.into());
    }
    check_room(cx, terms.server, Some(terms.challenger))?;
    if terms.is_pairing && !pairing::suits(cx.work(), terms, cx.me)? {
        return Err(unwelcome(cx, terms.challenger, terms.server)?.into());
    }
    access::check_can_play_in(cx, terms.server, terms.channel, terms.challenger)
}

fn check_welcome(cx: &Context<'_>, opponent: UserId, server: ServerId) -> HandlerResult<()> {
    let is_banned = cx.tx.ban(server, opponent)?.is_some();
    if is_banned || !challenges::welcomes(cx.work(), opponent, cx.me)? {
        return Err(unwelcome(cx, opponent, server)?.into());
    }
    Ok(())
}

/// A block, a setting and a ban read the same, so that a block cannot be detected.
fn unwelcome(cx: &Context<'_>, player: UserId, server: ServerId) -> HandlerResult<String> {
    let player = cx.mention(player, server)?;
    Ok(say!(cx.words, "challenge-unwelcome", player = player))
}

fn check_room(cx: &Context<'_>, server: ServerId, other: Option<UserId>) -> HandlerResult<()> {
    let most = MOST_RUNNING_GAMES;
    if !challenges::has_room(cx.work(), server, cx.me)? {
        return Err(say!(cx.words, "too-many-games", most = most).into());
    }
    if let Some(other) = other
        && !challenges::has_room(cx.work(), server, other)?
    {
        let player = cx.mention(other, server)?;
        return Err(say!(
            cx.words,
            "too-many-games-other",
            player = player,
            most = most
        )
        .into());
    }
    Ok(())
}

/// The refusal offers to withdraw a challenge, since its post may be far up a channel, or deleted.
fn too_many_challenges(cx: &Context<'_>, open: &[Challenge]) -> HandlerResult {
    let mut entries = Vec::new();
    for (number, challenge) in (1..).zip(open) {
        let name = match challenge.terms.opponent {
            Some(id) => cx.tx.known_player(id, challenge.terms.server)?.name(),
            None => say!(cx.words, "to-anyone"),
        };
        let text = label(&format!("{number}. {name} · {}", challenge.terms.clock));
        entries.push(Button::new(text, Control::Withdraw(challenge.id)));
    }
    let text = say!(cx.words, "too-many-challenges", most = MOST_OPEN_CHALLENGES);
    Ok(Message::from(text).with_menu(&say!(cx.words, "pick-withdraw"), entries))
}

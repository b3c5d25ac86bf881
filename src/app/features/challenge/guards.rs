//! What can stand in the way of a challenge or of its game.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Button, ChannelKind, Control, Message, Permission, Place};
use crate::app::wording::{channel_link, countdown, label, say};
use crate::model::{Challenge, Challengers, ChannelId, HOUR, ServerId, Terms, UserId};

const MOST_OPEN_CHALLENGES: usize = 10;
const MOST_RUNNING_GAMES: u32 = 50;

/// Threads and forum posts count as part of their channel.
pub fn check_games_channel(cx: &Context<'_>, wanted: Option<ChannelId>) -> HandlerResult<()> {
    let place = &cx.request.place;
    match (wanted, place.kind) {
        (Some(wanted), ChannelKind::Thread { parent, .. }) if parent == wanted => Ok(()),
        (Some(wanted), _) if wanted != place.channel => {
            Err(say!(cx.words, "wrong-channel", channel = channel_link(wanted)).into())
        }
        _ => Ok(()),
    }
}

pub fn check_permissions(cx: &Context<'_>) -> HandlerResult<()> {
    cx.check_installation()?;
    let place = &cx.request.place;
    let send = match place.kind {
        ChannelKind::Thread { .. } => Permission::SendInThreads,
        _ => Permission::SendMessages,
    };
    let missing = place.missing_of(&[Permission::ViewChannel, send, Permission::AttachFiles]);
    if missing.is_empty() {
        return Ok(());
    }
    let permissions = cx.words.permissions(&missing);
    Err(say!(cx.words, "missing-permissions", permissions = permissions).into())
}

pub fn missing_for_a_thread(place: &Place) -> Vec<Permission> {
    match place.kind {
        ChannelKind::Text => {
            place.missing_of(&[Permission::CreateThreads, Permission::SendInThreads])
        }
        _ => Vec::new(),
    }
}

/// `open` are the challenges that the asker already has on this server.
pub fn check_challenge(cx: &Context<'_>, terms: &Terms, open: &[Challenge]) -> HandlerResult<()> {
    if terms.level.is_some() {
        return check_room(cx, terms.server, None);
    }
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
    check_room(cx, terms.server, terms.opponent)
}

/// Whether the asker may take up `terms` now.
pub fn check_acceptance(cx: &Context<'_>, terms: &Terms) -> HandlerResult<()> {
    check_permissions(cx)?;
    if terms.opponent.is_none() && cx.tx.has_blocked(terms.challenger, cx.me)? {
        return Err(unwelcome(cx, terms.challenger, terms.server)?.into());
    }
    check_room(cx, terms.server, Some(terms.challenger))
}

fn check_welcome(cx: &Context<'_>, opponent: UserId, server: ServerId) -> HandlerResult<()> {
    let is_welcome = match cx.tx.settings(opponent)?.0.challengers {
        _ if opponent.anonymous_number().is_some() => false,
        Challengers::Anyone => true,
        Challengers::Opponents => cx.tx.have_played([cx.me, opponent])?,
        Challengers::Nobody => false,
    };
    if !is_welcome || cx.tx.has_blocked(opponent, cx.me)? {
        return Err(unwelcome(cx, opponent, server)?.into());
    }
    Ok(())
}

/// A block and a setting read the same, so that a block cannot be detected.
fn unwelcome(cx: &Context<'_>, player: UserId, server: ServerId) -> HandlerResult<String> {
    let player = cx.mention(player, server)?;
    Ok(say!(cx.words, "challenge-unwelcome", player = player))
}

fn check_room(cx: &Context<'_>, server: ServerId, other: Option<UserId>) -> HandlerResult<()> {
    let most = MOST_RUNNING_GAMES;
    if cx.tx.count_running_games(cx.me, Some(server))? >= most {
        return Err(say!(cx.words, "too-many-games", most = most).into());
    }
    if let Some(other) = other
        && cx.tx.count_running_games(other, Some(server))? >= most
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

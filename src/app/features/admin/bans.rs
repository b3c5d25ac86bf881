//! Keeping a player out of the games of a server.

use crate::app::interaction::moderation::{change_settings, log, moderated, person};
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::annulment::{self, Struck};
use crate::app::lifecycle::bans;
use crate::app::protocol::options::{Invitee, LONGEST_REASON};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{mention, say};
use crate::model::{Ban, Deed, ServerId, UserId, cleaned_text};
use crate::store::Standings;

pub fn ask(cx: &Context<'_>, named: Option<&Invitee>, reason: Option<&str>) -> HandlerResult {
    let words = cx.words;
    let server = change_settings(cx, |_| ())?.id;
    let person = person(cx, named)?;
    let player = mention(person);
    let reason = reason.and_then(|text| cleaned_text(text, LONGEST_REASON.into()));
    cx.tx
        .propose_ban(server, person.id, reason.as_deref(), cx.now.wall)?;

    let mut buttons = Vec::new();
    let (question, ban) = match cx.tx.ban(server, person.id)? {
        Some(ban) => (say!(words, "ban-already", player = player), ban),
        None => {
            let confirm = say!(words, "button-confirm");
            buttons.push(Button::new(confirm, Control::Ban(person.id)).danger());
            (say!(words, "ban-ask", player = player), Ban { reason })
        }
    };
    let wins = rated_wins(cx, server, person.id)?;
    if wins > 0 {
        let label = say!(words, "button-ban-and-annul", wins = wins);
        buttons.push(Button::new(label, Control::BanAndAnnul(person.id)).danger());
    }
    buttons.push(Button::new(
        say!(words, "button-cancel"),
        Control::DropBan(person.id),
    ));
    let lines = std::iter::once(question).chain(words.ban_reason(&ban));
    Ok(Message::from_lines(lines).with_buttons(buttons))
}

pub fn confirm(cx: &Context<'_>, player: UserId, annuls_wins: bool) -> HandlerResult {
    let words = cx.words;
    let work = cx.work();
    let server = moderated(cx)?.id;
    if !cx.tx.confirm_ban(server, player)? {
        return Err(say!(words, "ban-ask-again").into());
    }
    bans::enforce(work, server, player)?;
    let command = if annuls_wins { "ban + annul" } else { "ban" };
    log(cx, &Deed::new(command).of_player(player))?;

    let mut lines = vec![say!(words, "ban-done")];
    let wins = rated_wins(cx, server, player)?;
    if annuls_wins && wins > 0 {
        lines.push(
            if annulment::annul(work, server, Struck::RatedWinsOf(player))? {
                say!(words, "ban-annulled", wins = wins)
            } else {
                say!(words, "ban-annulling", wins = wins)
            },
        );
    }
    let games = cx.tx.count_running_games(player, Some(server))?;
    lines.extend((games > 0).then(|| say!(words, "ban-games-go-on", games = games)));
    Ok(Message::from_lines(lines))
}

pub fn cancel(cx: &Context<'_>, player: UserId) -> HandlerResult {
    cx.tx.drop_proposed_ban(moderated(cx)?.id, player)?;
    Ok(say!(cx.words, "cancelled").into())
}

pub fn lift(cx: &Context<'_>, named: Option<&Invitee>) -> HandlerResult {
    let server = moderated(cx)?.id;
    let person = person(cx, named)?;
    if cx.tx.ban(server, person.id)?.is_none() {
        return Err(say!(cx.words, "unban-not-banned", player = mention(person)).into());
    }
    cx.tx.lift_ban(server, person.id)?;
    log(cx, &Deed::new("unban").of_player(person.id))?;
    Ok(say!(cx.words, "unban-done", player = mention(person)).into())
}

fn rated_wins(cx: &Context<'_>, server: ServerId, player: UserId) -> HandlerResult<u32> {
    let standing = cx.tx.standing(Standings::Shown, server, player)?;
    Ok(standing.map_or(0, |standing| standing.rated.wins))
}

//! Joining the ladder, challenging on it, and leaving it.

use super::reach::Reach;
use super::view;
use crate::app::interaction::{Context, HandlerResult, access, place};
use crate::app::lifecycle::activities;
use crate::app::lifecycle::ladder::{self, Challenge};
use crate::app::protocol::{Button, ChannelKind, Control, Message};
use crate::app::wording::{channel_link, say};
use crate::model::{Access, ChannelId, Ladder, ServerId, Sight, UserId};

pub fn join(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let server = cx.server()?;
    cx.check_not_banned(server.id)?;
    let ladder = cx.tx.ladder(server.id)?;
    if ladder.place_of(cx.me).is_some() {
        return view::show(cx, None);
    } else if ladder.0.len() >= Ladder::MOST_PLAYERS {
        return Err(say!(words, "ladder-full", most = Ladder::MOST_PLAYERS).into());
    }
    let channel = channel(cx, server.id)?;
    if !place::is_within(&cx.request.place, channel) {
        return Err(say!(words, "ladder-join-there", channel = channel_link(channel)).into());
    }
    cx.remember_me_on(server)?;
    ladder::join(cx.work(), server.id, channel, cx.me)?;
    activities::settle_in(cx.work(), server.id, channel)?;
    Ok(view::show(cx, None)?.headed(say!(words, "ladder-joined")))
}

/// It asks only if there is a place or a game to lose.
pub fn ask_to_leave(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let reach = Reach::of(cx)?;
    let is_playing = reach.games_at_stake().any(|game| game.has_player(cx.me));
    match reach.ladder.place_of(cx.me) {
        Some(place) if place < reach.ladder.0.len() || is_playing => {
            let confirm = Button::new(say!(words, "button-confirm"), Control::LeaveLadder).danger();
            let question = say!(words, "ladder-leave-ask", place = place);
            Ok(Message::from(question).with_buttons([confirm, words.cancel_button()]))
        }
        _ => leave(cx),
    }
}

pub fn leave(cx: &Context<'_>) -> HandlerResult {
    let server = cx.server()?.id;
    if cx.tx.ladder(server)?.place_of(cx.me).is_none() {
        return Err(say!(cx.words, "ladder-not-on").into());
    }
    ladder::leave(cx.work(), server, cx.me)?;
    Ok(view::show(cx, None)?.headed(say!(cx.words, "ladder-left")))
}

pub fn challenge(cx: &Context<'_>, defender: UserId) -> HandlerResult {
    let words = cx.words;
    let reach = Reach::of(cx)?;
    if let Some(obstacle) = reach.own_obstacle().or(reach.obstacle(defender)?) {
        return Err(obstacle.into());
    }
    let (server, channel) = (reach.server, channel(cx, reach.server)?);
    let found = access::to_channel(cx, server, channel, &[cx.me, defender])?;
    if let Some(obstacle) = access::obstacle(cx, &found, channel, cx.me)? {
        return Err(obstacle.into());
    }
    if let Some(obstacle) = access::obstacle(cx, &found, channel, defender)? {
        if found.of(defender).and_then(Access::sight) == Some(Sight::Hidden) {
            cx.work()
                .tell_of_hidden_channel(server, defender, channel)?;
        }
        // A refusal would undo the word to the defender.
        return Ok(Message::from(obstacle)
            .with_buttons([Button::new(say!(words, "button-ladder"), Control::Ladder)]));
    }
    let challenge = Challenge {
        server,
        channel,
        language: words.language,
        challenger: cx.me,
        defender,
    };
    let game = ladder::start_game(cx.work(), &challenge)?;
    activities::settle_in(cx.work(), server, channel)?;
    let text = say!(
        words,
        "ladder-challenged",
        game = game.0,
        player = cx.mention(defender, reach.server)?,
        channel = channel_link(challenge.channel)
    );
    Ok(Message::from(text).with_buttons([
        Button::new(say!(words, "button-open-board"), Control::Board(game)).primary(),
        Button::new(say!(words, "button-ladder"), Control::Ladder),
    ]))
}

/// A ladder that has no channel takes the asker's, if games can be played there.
fn channel(cx: &Context<'_>, server: ServerId) -> HandlerResult<ChannelId> {
    if let Some(channel) = ladder::channel(cx.work(), server)? {
        return place::check_open(cx, channel).map(|()| channel);
    }
    place::check_games_channel(cx, cx.work().server_settings(server)?.games_channel)?;
    place::check_permissions(cx)?;
    if cx.request.place.kind != ChannelKind::Text {
        return Err(say!(cx.words, "ladder-needs-channel").into());
    }
    Ok(cx.request.place.channel)
}

//! The ladder as one person sees it.

use super::reach::Reach;
use crate::app::interaction::{Context, HandlerResult, Page, place};
use crate::app::lifecycle::ladder;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{label, listed_game_link, mention_within, say, small};
use crate::model::{Ladder, UserId};

const PLAYERS_PER_PAGE: usize = 10;
/// With names this long, a page and four games with their links still fit in a message.
const LONGEST_NAME: usize = 24;

/// Without a `page`, it opens at the asker's place.
pub fn show(cx: &Context<'_>, page: Option<usize>) -> HandlerResult {
    let words = cx.words;
    let reach = Reach::of(cx)?;
    let my_place = reach.ladder.place_of(cx.me);
    let places = Vec::from_iter((1..).zip(reach.ladder.0.iter().copied()));
    let own_page = my_place.map_or(0, |place| (place - 1) / PLAYERS_PER_PAGE);
    let page = Page::of(&places, PLAYERS_PER_PAGE, page.unwrap_or(own_page));
    let mut lines = vec![say!(words, "ladder-title", players = places.len())];
    for &(place, player) in page.items {
        lines.push(place_line(cx, &reach, place, player)?);
    }
    lines.extend(page.footer(words));
    if let Some(channel) = ladder::channel(cx.work(), reach.server)? {
        lines.extend(place::closure(cx, channel)?);
    }
    let mut buttons = page.buttons(words, Control::LadderPage);
    if my_place.is_none() {
        let clock = words.time_control(ladder::clock(cx.work(), reach.server)?);
        lines.push(say!(words, "ladder-about", clock = clock));
        lines.push(small(&say!(
            words,
            "ladder-absence",
            days = Ladder::IDLE_DAYS
        )));
        buttons.push(Button::new(say!(words, "button-enter"), Control::JoinLadder).primary());
        return Ok(Message::from_lines(lines).with_buttons(buttons));
    }
    lines.extend(own_games(cx, &reach)?);
    let (advice, defenders) = match reach.own_obstacle() {
        Some(obstacle) => (obstacle, Vec::new()),
        None => match defenders(cx, &reach)? {
            none if none.is_empty() => (say!(words, "ladder-nobody"), none),
            some => (say!(words, "ladder-how"), some),
        },
    };
    lines.push(small(&advice));
    for wait in waits(&reach)? {
        lines.push(wait);
        if !Message::from_lines(lines.clone()).fits() {
            lines.pop();
        }
    }
    buttons.push(Button::new(
        say!(words, "button-leave"),
        Control::AskLeaveLadder,
    ));
    Ok(Message::from_lines(lines)
        .with_menu(&say!(words, "pick-defender"), defenders)
        .with_buttons(buttons))
}

fn name(cx: &Context<'_>, reach: &Reach<'_>, player: UserId) -> HandlerResult<String> {
    Ok(mention_within(
        &cx.tx.known_player(player, reach.server)?,
        LONGEST_NAME,
    ))
}

fn place_line(
    cx: &Context<'_>,
    reach: &Reach<'_>,
    place: usize,
    player: UserId,
) -> HandlerResult<String> {
    let mut parts = vec![format!("**{place}.**"), name(cx, reach, player)?];
    let signs = [
        (
            reach.games_at_stake().any(|game| game.has_player(player)),
            "⚔️",
        ),
        (reach.away.contains(&player), "🌴"),
        (player == cx.me, "👈"),
    ];
    parts.extend(
        signs
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, sign)| sign.to_owned()),
    );
    Ok(parts.join(" "))
}

fn own_games(cx: &Context<'_>, reach: &Reach<'_>) -> HandlerResult<Vec<String>> {
    let words = cx.words;
    let mut lines = Vec::new();
    for game in reach.games_at_stake().filter(|game| game.has_player(cx.me)) {
        let Some(summary) = cx.tx.summary(game.id)? else {
            continue;
        };
        let (opponent, state) = if game.challenger == cx.me {
            (game.defender, say!(words, "ladder-you-challenge"))
        } else {
            (game.challenger, say!(words, "ladder-you-defend"))
        };
        let (game, opponent) = (
            listed_game_link(words, &summary),
            name(cx, reach, opponent)?,
        );
        lines.push(say!(
            words,
            "game-against",
            game = game,
            opponent = opponent,
            state = state
        ));
    }
    Ok(lines)
}

/// Those within reach whom the asker has just played, each with the date when they can meet again.
fn waits(reach: &Reach<'_>) -> HandlerResult<Vec<String>> {
    let mut lines = Vec::new();
    for &other in &reach.near {
        if reach
            .last_game_with(other)
            .is_some_and(|game| game.ended_at.is_some())
        {
            lines.extend(reach.obstacle(other)?.as_deref().map(small));
        }
    }
    Ok(lines)
}

fn defenders(cx: &Context<'_>, reach: &Reach<'_>) -> HandlerResult<Vec<Button>> {
    let mut entries = Vec::new();
    for &defender in &reach.near {
        if let (None, Some(place)) = (reach.obstacle(defender)?, reach.ladder.place_of(defender)) {
            let name = cx.tx.known_player(defender, reach.server)?.name();
            entries.push(Button::new(
                label(&format!("{place}. {name}")),
                Control::ChallengeOnLadder(defender),
            ));
        }
    }
    Ok(entries)
}

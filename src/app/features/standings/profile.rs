//! One player's history on a server.

use std::time::Duration;

use std::cmp::Ordering;

use super::leaderboard;
use crate::app::interaction::{Context, HandlerResult, Page};
use crate::app::lifecycle;
use crate::app::protocol::options::Invitee;
use crate::app::protocol::{Button, Control, Drawing, Message, Picture};
use crate::app::wording::{Words, date, date_and_time, mention, say};
use crate::model::{GameResult, Player, Rating, ServerId, Tally, Tier, UserId};
use crate::render::Chart;
use crate::rules::Colour;
use crate::store::Standings;

const GAMES_PER_PAGE: usize = 8;

/// A result, and the colour that the profile's player had in it.
type Played = (GameResult, Colour);

pub fn of(cx: &Context<'_>, named: Option<&Invitee>) -> HandlerResult {
    let person = match named {
        None => &cx.request.user,
        Some(invitee) => invitee
            .person()
            .ok_or_else(|| say!(cx.words, "not-for-bots"))?,
    };
    let server = cx.server()?.id;
    // Only the store knows whether a member has a namesake.
    if cx.tx.is_member(person.id, server)? {
        profile(cx, &cx.tx.known_player(person.id, server)?, 0)
    } else {
        profile(cx, person, 0)
    }
}

pub fn show(cx: &Context<'_>, player: UserId, page: usize) -> HandlerResult {
    let server = cx.server()?.id;
    // The name of somebody who plays only elsewhere is not this server's to see.
    if !cx.tx.has_played_on(server, player)? {
        return Ok(say!(cx.words, "profile-empty").into());
    }
    profile(cx, &cx.tx.known_player(player, server)?, page)
}

fn profile(cx: &Context<'_>, person: &Player, page: usize) -> HandlerResult {
    let words = cx.words;
    let server = cx.server()?.id;
    let player = person.id;
    let with_colour = |result: GameResult| {
        (
            result,
            Colour::ALL[usize::from(result.players[Colour::Black] == player)],
        )
    };
    let results = cx.tx.results_of(server, player)?;
    let latest_first: Vec<Played> = results.into_iter().rev().map(with_colour).collect();
    let mut lines = vec![headline(cx, server, person)?];
    let mut to_come = Duration::ZERO;
    if let Some(vacation) = cx.tx.vacation(server, player)? {
        to_come = vacation.finish.since(cx.now.playing);
        let until = date_and_time(cx.now.at(vacation.finish).wall);
        lines.push(say!(words, "away", player = mention(person), until = until));
    }
    if player == cx.me {
        let left = lifecycle::vacations::allowance_left(cx.work(), server, player)?;
        lines.push(say!(
            words,
            "profile-vacation",
            left = words.vacation_days(left + to_come)
        ));
    }
    if latest_first.is_empty() {
        lines.push(say!(words, "profile-empty"));
        return Ok(Message::from_lines(lines));
    }
    lines.extend(summary(cx, player, &latest_first));

    let page = Page::of(&latest_first, GAMES_PER_PAGE, page);
    lines.push(say!(words, "profile-past"));
    for played in page.items {
        lines.push(past_game(cx, server, played)?);
    }
    lines.extend(page.footer(words));
    let can_open = |(result, _): &&Played| {
        Colour::ALL
            .iter()
            .any(|&colour| result.players[colour] == cx.me)
            || result.channels.contains(&cx.request.place.channel)
    };
    let entries = page.items.iter().filter(can_open).map(|(result, _)| {
        Button::new(
            say!(words, "game-name", game = result.game.0),
            Control::Board(result.game),
        )
    });
    let mut message = Message::from_lines(lines)
        .with_menu(&say!(words, "pick-board"), entries)
        .with_buttons(page.buttons(words, |page| Control::Profile(player, page)));
    message.picture = chart(words, &latest_first);
    Ok(message)
}

fn headline(cx: &Context<'_>, server: ServerId, person: &Player) -> HandlerResult<String> {
    let words = cx.words;
    let now = cx.now.wall;
    let name = mention(person);
    let player = person.id;
    let standing = cx.tx.standing(Standings::Shown, server, player)?;
    let Some(standing) = standing.filter(|standing| standing.tier(now) != Tier::Unrated) else {
        return Ok(say!(words, "profile-unrated", player = name));
    };
    let rating = standing.rating_at(now);
    let mut parts = vec![say!(
        words,
        "profile-rating",
        player = name,
        rating = rating.value.round(),
        deviation = rating.deviation.round(),
    )];
    parts.extend((standing.tier(now) == Tier::Provisional).then(|| say!(words, "provisional")));
    let place = leaderboard::place_of(cx, server, player)?;
    parts.extend(
        place.map(|(rank, players)| say!(words, "profile-rank", rank = rank, players = players)),
    );
    Ok(parts.join(" · "))
}

fn summary(cx: &Context<'_>, player: UserId, latest_first: &[Played]) -> Vec<String> {
    let words = cx.words;
    let score = |(result, colour): &Played| result.score(*colour);
    let record = |counts: &dyn Fn(&Played) -> bool| {
        words.record(
            latest_first
                .iter()
                .filter(|played| counts(played))
                .map(score)
                .collect::<Tally>(),
        )
    };
    let mut lines = Vec::from(Colour::ALL.map(|colour| {
        let record = record(&|(_, had)| *had == colour);
        say!(
            words,
            "profile-colour",
            colour = words.colour(colour),
            record = record
        )
    }));
    if let Some(run) = latest_first.chunk_by(|a, b| score(a) == score(b)).next() {
        lines.push(match score(&run[0]) {
            Ordering::Greater => say!(words, "streak-wins", games = run.len()),
            Ordering::Less => say!(words, "streak-losses", games = run.len()),
            Ordering::Equal => say!(words, "streak-draws", games = run.len()),
        });
    }
    if player != cx.me {
        let record = record(&|(result, had)| result.players[!*had] == cx.me);
        lines.push(say!(words, "profile-against-you", record = record));
    }
    lines
}

fn past_game(
    cx: &Context<'_>,
    server: ServerId,
    (result, colour): &Played,
) -> HandlerResult<String> {
    let words = cx.words;
    let opponent = cx.mention(result.players[!*colour], server)?;
    let outcome = match result.score(*colour) {
        Ordering::Greater => say!(words, "past-won", opponent = opponent),
        Ordering::Less => say!(words, "past-lost", opponent = opponent),
        Ordering::Equal => say!(words, "past-drawn", opponent = opponent),
    };
    let stake = match result.changes {
        Some(changes) => format!("{:+}", changes[*colour].shown()),
        None => say!(words, "past-casual"),
    };
    let name = say!(words, "game-name", game = result.game.0);
    let date = date(result.ended_at);
    Ok(format!("{name} · {date} · {outcome} · {stake}"))
}

fn chart(words: Words, latest_first: &[Played]) -> Option<Picture> {
    let after = |(result, colour): &Played| Some(result.changes?[*colour].after);
    let mut ratings = vec![Rating::START.value];
    ratings.extend(latest_first.iter().rev().filter_map(after));
    let &[_, .., latest] = &ratings[..] else {
        return None;
    };
    let title = say!(words, "chart-title", games = ratings.len() - 1);
    let alt = say!(
        words,
        "chart-alt",
        title = &title,
        lowest = ratings.iter().copied().fold(latest, f64::min).round(),
        highest = ratings.iter().copied().fold(latest, f64::max).round(),
        latest = latest.round(),
    );
    let drawing = Drawing::Chart(Chart { title, ratings });
    Some(Picture { drawing, alt })
}

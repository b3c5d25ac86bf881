//! The one screen from which a player reaches everything. It leads with what to do next.

pub mod choices;

use crate::app::interaction::{Context, HandlerResult, finder};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{date_and_time, mention, say};
use crate::engine::Level;
use crate::model::GameSummary;
use crate::store::Standings;

pub fn show(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let games = finder::my_games(cx)?;
    let (advice, button) = next_thing(cx, &games)?;
    let mut lines = vec![say!(words, "home-title"), format!("➜ {advice}")];
    lines.extend(finder::waiting_elsewhere(cx)?);
    let progress = progress(cx, &games)?;
    lines.extend((!progress.is_empty()).then(String::new));
    lines.extend(progress);

    let play = Button::new(say!(words, "button-play"), Control::Pair);
    let usual = [
        cx.server_id().map(|_| play),
        Some(Button::new(say!(words, "button-practise"), Control::Levels)),
        Some(Button::new(say!(words, "button-puzzles"), Control::Grades)),
        Some(Button::new(
            say!(words, "button-my-games"),
            Control::Games(0),
        )),
    ];
    Ok(words
        .explaining_ratings(Message::from_lines(lines))
        .with_buttons([button.primary()])
        .with_buttons(usual.into_iter().flatten())
        .with_menu(&say!(words, "pick-the-rest"), the_rest(cx)))
}

/// Other people come first, since they are waiting.
fn next_thing(cx: &Context<'_>, games: &[GameSummary]) -> HandlerResult<(String, Button)> {
    let words = cx.words;
    let (with_people, with_the_computer): (Vec<&GameSummary>, Vec<_>) = games
        .iter()
        .filter(|game| game.waits_for(cx.me))
        .partition(|game| game.is_between_people());
    let streak = cx
        .tx
        .attempt(cx.me)?
        .map(|it| it.streak)
        .unwrap_or_default();
    let is_new = !cx.tx.has_done_lesson(cx.me)? && !cx.tx.has_more_games_than(cx.me, 0)?;

    Ok(if !with_people.is_empty() {
        (
            say!(words, "home-games-wait", games = with_people.len()),
            words.next_game_button(),
        )
    } else if let Some(lesson) = cx.tx.lesson(cx.me)?.filter(|_| is_new) {
        let label = say!(words, "button-go-on");
        (
            say!(words, "home-lesson-begun", step = lesson.step + 1),
            Button::new(label, Control::LessonStep(lesson.step)),
        )
    } else if is_new {
        (
            say!(words, "home-lesson"),
            Button::new(say!(words, "button-learn"), Control::Learn),
        )
    } else if let Some(game) = with_the_computer.first() {
        let label = say!(words, "button-go-on");
        (
            say!(words, "home-unfinished"),
            Button::new(label, Control::Board(game.id)),
        )
    } else if streak.is_open_on(cx.now.wall.day()) {
        (
            say!(words, "home-puzzle"),
            Button::new(say!(words, "button-daily-puzzle"), Control::DailyPuzzle),
        )
    } else {
        let level = choices::next_level(cx)?;
        (
            say!(words, "home-opponent", level = level.number()),
            words.level_button(level),
        )
    })
}

/// A line for each thing that the player has begun.
fn progress(cx: &Context<'_>, games: &[GameSummary]) -> HandlerResult<Vec<String>> {
    let words = cx.words;
    let mut lines = Vec::new();
    if let Some(server) = cx.server_id() {
        if let Some(standing) = cx.tx.standing(Standings::Shown, server, cx.me)?
            && let Some(rating) = words.rating(standing.rating, standing.tier(cx.now.wall))
        {
            lines.push(say!(
                words,
                "home-rating",
                rating = rating,
                record = words.record(standing.rated)
            ));
        }
        let place = cx.tx.ladder(server)?.place_of(cx.me);
        lines.extend(place.map(|place| say!(words, "profile-ladder", place = place)));
    }
    lines.extend((!games.is_empty()).then(|| say!(words, "home-running", games = games.len())));
    let beaten = cx.tx.highest_level_beaten(cx.me)?;
    lines.extend(beaten.map(|it| {
        say!(
            words,
            "home-level",
            level = it.number(),
            last = Level::LAST.number()
        )
    }));
    let days = cx
        .tx
        .attempt(cx.me)?
        .map_or(0, |it| it.streak.length_on(cx.now.wall.day()));
    lines.extend((days > 0).then(|| say!(words, "profile-puzzles", days = days)));
    if let Some(vacation) = cx.tx.vacation(cx.me)? {
        let until = date_and_time(cx.now.at(vacation.finish).wall);
        lines.push(say!(
            words,
            "away",
            player = mention(&cx.request.user),
            until = until
        ));
    }
    Ok(lines)
}

fn the_rest(cx: &Context<'_>) -> Vec<Button> {
    let words = cx.words;
    let on_a_server = [
        (say!(words, "button-challenge"), Control::AskChallenge),
        (say!(words, "button-watch"), Control::Watch(0)),
        (say!(words, "button-leaderboard"), Control::Leaderboard(0)),
        (say!(words, "button-league"), Control::League),
        (say!(words, "button-ladder"), Control::Ladder),
    ];
    let anywhere = [
        (say!(words, "button-profile"), Control::MyProfile),
        (say!(words, "button-learn"), Control::Learn),
        (say!(words, "button-rules"), Control::Rules(0)),
        (say!(words, "button-vacation"), Control::AskVacation),
        (say!(words, "button-settings"), Control::Settings),
        (say!(words, "button-privacy"), Control::Privacy),
        (say!(words, "button-commands"), Control::Help),
    ];
    let entries = on_a_server
        .into_iter()
        .filter(|_| cx.server_id().is_some())
        .chain(anywhere);
    entries
        .map(|(label, control)| Button::new(label, control))
        .collect()
}

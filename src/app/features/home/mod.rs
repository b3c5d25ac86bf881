//! The one screen from which a player reaches everything. It leads with what to do next.

pub mod choices;

use strum::VariantArray;

use crate::app::interaction::{Context, HandlerResult, finder};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{date_and_time, mention, say};
use crate::engine::strategy::Idea;
use crate::model::{Attempt, GameSummary, PracticeRecord};
use crate::rules::Colour;
use crate::store::Standings;

pub fn show(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let games = finder::my_games(cx)?;
    let record = cx.tx.practice_record(cx.me)?;
    let (advice, button) = next_thing(cx, &games, &record)?;
    let mut lines = vec![say!(words, "home-title"), format!("➜ {advice}")];
    lines.extend(finder::waiting_elsewhere(cx)?);
    let progress = progress(cx, &games, &record)?;
    lines.extend((!progress.is_empty()).then(String::new));
    lines.extend(progress);

    let usual = [
        cx.server_id().map(|_| words.play_button()),
        Some(words.practise_button()),
        Some(words.puzzle_button()),
        Some(words.course_button()),
        Some(Button::new(
            say!(words, "button-my-games"),
            Control::Games(0),
        )),
    ];
    let usual = Vec::from_iter(
        usual
            .into_iter()
            .flatten()
            .filter(|it| it.control != button.control),
    );
    Ok(words
        .explaining_ratings(Message::from_lines(lines))
        .with_buttons([button.primary()])
        .with_buttons(usual)
        .with_menu(&say!(words, "pick-the-rest"), the_rest(cx)?))
}

/// Other people come first, since they are waiting.
fn next_thing(
    cx: &Context<'_>,
    games: &[GameSummary],
    record: &PracticeRecord,
) -> HandlerResult<(String, Button)> {
    let words = cx.words;
    let waiting = games.iter().filter(|game| game.waits_for(cx.me)).count();
    let today = cx.now.wall.day();
    let attempt = cx.tx.attempt(cx.me)?;
    let (streak, skill) = attempt.map(|it| (it.streak, it.skill)).unwrap_or_default();
    let has_done_lesson = cx.tx.has_done_lesson(cx.me)?;
    let is_new = !has_done_lesson && !cx.tx.has_more_games_than(cx.me, 0)?;
    // One chapter a day leaves room for the puzzle and the next opponent.
    let course = cx.tx.course_progress(cx.me)?;
    let chapter = course
        .next_chapter()
        .filter(|_| has_done_lesson && !course.has_finished_a_chapter_on(today));

    Ok(if waiting > 0 {
        (
            say!(words, "home-games-wait", games = waiting),
            words.next_game_button(),
        )
    } else if let Some(lesson) = cx.tx.lesson(cx.me)?.filter(|_| is_new) {
        let label = say!(words, "button-go-on");
        (
            say!(words, "home-lesson-begun", step = lesson.step + 1),
            Button::new(label, Control::LessonStep(lesson.step)),
        )
    } else if is_new {
        (say!(words, "home-lesson"), words.learn_button())
    } else if let Some(game) = cx.tx.unfinished_practice_of(cx.me)?.first() {
        let label = say!(words, "button-go-on");
        let theirs = !game.colour_of(cx.me).unwrap_or(Colour::Red);
        let name = cx.tx.player_at(game.sides[theirs], game.server)?.name();
        (
            say!(words, "home-unfinished", name = name),
            Button::new(label, Control::Board(game.id)),
        )
    } else if let Some(idea) = chapter {
        (say!(words, "home-course"), words.chapter_button(idea))
    } else if skill.first_tries == 0 && streak.last_day == 0 {
        (say!(words, "home-first-puzzle"), words.puzzle_button())
    } else if streak.is_open_on(today) {
        (say!(words, "home-puzzle"), words.daily_puzzle_button())
    } else {
        let level = record.next_opponent();
        (
            say!(words, "home-opponent", opponent = words.introduction(level)),
            words.opponent_button(level),
        )
    })
}

/// A line for each thing that the player has begun.
fn progress(
    cx: &Context<'_>,
    games: &[GameSummary],
    record: &PracticeRecord,
) -> HandlerResult<Vec<String>> {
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
    lines.extend(words.practice_progress(record));
    if cx.should_try_a_person(record)? {
        lines.push(say!(words, "practice-try-a-person"));
    }
    let chapters = cx.tx.course_progress(cx.me)?.finished_chapters();
    let all = Idea::VARIANTS.len();
    lines.extend(
        (chapters > 0).then(|| say!(words, "home-chapters", chapters = chapters, all = all)),
    );
    if let Some(Attempt { skill, streak, .. }) = cx.tx.attempt(cx.me)? {
        let level = say!(words, "puzzle-level", level = skill.level);
        lines.extend((skill.first_tries > 0).then_some(level));
        let days = streak.length_on(cx.now.wall.day());
        lines.extend((days > 0).then(|| say!(words, "profile-puzzles", days = days)));
    }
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

fn the_rest(cx: &Context<'_>) -> HandlerResult<Vec<Button>> {
    let words = cx.words;
    let is_alerted = match cx.server_id() {
        Some(server) => cx.tx.wants_waiting_alerts(server, cx.me)?,
        None => false,
    };
    let alerts = words.waiting_alerts_button(!is_alerted);
    let on_a_server = [
        (say!(words, "button-challenge"), Control::AskChallenge),
        (alerts.label, alerts.control),
        (say!(words, "button-watch"), Control::Watch(0)),
        (say!(words, "button-leaderboard"), Control::Leaderboard(0)),
        (say!(words, "button-league"), Control::League),
        (say!(words, "button-ladder"), Control::Ladder),
    ];
    let anywhere = [
        (say!(words, "button-more-puzzles"), Control::Grades),
        (say!(words, "button-mistakes"), Control::Mistakes),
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
    let entries = entries.map(|(label, control)| Button::new(label, control));
    let together = cx.can_play_together()?.then(|| words.together_button());
    Ok(together.into_iter().chain(entries).collect())
}

//! A server's results, as a file for a spreadsheet. It is the same in every language.

use time::UtcDateTime;

use crate::app::interaction::moderation::{log, moderated};
use crate::app::interaction::{Context, HandlerResult, attachment};
use crate::app::protocol::{File, Message, Reply, TaskKind};
use crate::app::wording::spreadsheet::{self, inert};
use crate::app::wording::{Words, say};
use crate::model::{BoardChoice, Deed, WallTime};
use crate::rules::Colour;
use crate::store::{ResultRow, ServerResults};

const FILE_NAME: &str = "samurai-results.csv";
/// A score such as 1-0 would be read as a date, so the winner is named by colour.
const COLUMNS: [&str; 17] = [
    "game",
    "started_utc",
    "ended_utc",
    "red",
    "black",
    "winner",
    "ending",
    "moves",
    "rated",
    "clock",
    "board",
    "red_username",
    "black_username",
    "red_rating_before",
    "red_rating_after",
    "black_rating_before",
    "black_rating_after",
];

pub fn start(cx: &Context<'_>) -> HandlerResult<Reply> {
    let task = TaskKind::Results(cx.resources.exporter.clone(), moderated(cx)?.id);
    log(cx, &Deed::new("export"))?;
    Ok(Reply::Later(cx.task(task)))
}

pub fn message(words: Words, results: &ServerResults) -> csv::Result<Message> {
    let rows = results.rows.iter().map(|row| cells(results, row));
    let file = File {
        name: FILE_NAME.to_owned(),
        bytes: spreadsheet::write(COLUMNS, rows)?,
        alt: say!(words, "results-alt"),
    };
    let text = say!(words, "results-done", games = results.rows.len());
    Ok(attachment::attach(words, text, file))
}

fn cells(results: &ServerResults, row: &ResultRow) -> [String; COLUMNS.len()] {
    let result = &row.result;
    let player = |colour: Colour| results.players.get(&result.players[colour]);
    let name = |colour| inert(&player(colour).map(|it| it.name()).unwrap_or_default());
    let username = |colour| {
        let username = player(colour).and_then(|it| it.names().username.as_deref());
        inert(username.unwrap_or_default())
    };
    let ratings = |colour: Colour| {
        let change = result.changes.map(|changes| changes[colour]);
        let ratings = change.map(|it| [it.before, it.after].map(|it| it.round().to_string()));
        ratings.unwrap_or_default()
    };
    let [red_before, red_after] = ratings(Colour::Red);
    let [black_before, black_after] = ratings(Colour::Black);
    let winner = match result.winner {
        Some(Colour::Red) => "red",
        Some(Colour::Black) => "black",
        None => "draw",
    };
    let board = match row.board {
        BoardChoice::Own(_) => "own".to_owned(),
        named => named.to_string(),
    };
    [
        result.game.to_string(),
        date_and_time(row.started_at),
        date_and_time(result.ended_at),
        name(Colour::Red),
        name(Colour::Black),
        winner.to_owned(),
        row.ending.clone(),
        row.moves.to_string(),
        if result.is_rated { "yes" } else { "no" }.to_owned(),
        row.clock.clone(),
        board,
        username(Colour::Red),
        username(Colour::Black),
        red_before,
        red_after,
        black_before,
        black_after,
    ]
}

fn date_and_time(at: WallTime) -> String {
    let at = UtcDateTime::from_unix_timestamp(at.0.div_euclid(1000));
    at.map_or_else(
        |_| String::new(),
        |at| {
            let (hour, minute, second) = at.as_hms();
            format!("{} {hour:02}:{minute:02}:{second:02}", at.date())
        },
    )
}

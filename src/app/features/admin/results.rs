//! A server's results, as a file for a spreadsheet. It is the same in every language.

use time::UtcDateTime;

use super::access::moderated;
use crate::app::interaction::{Context, HandlerResult, attachment};
use crate::app::protocol::{File, Message, Reply, TaskKind};
use crate::app::wording::{Words, say};
use crate::model::{BoardChoice, Timestamp};
use crate::rules::Colour;
use crate::store::{ResultRow, ServerResults};

const FILE_NAME: &str = "samurai-results.csv";
/// Without this mark, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet takes a cell that begins with one of these for a formula.
const BEGINS_A_FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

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
    Ok(Reply::Later(cx.task(task)))
}

pub fn message(words: Words, results: &ServerResults) -> csv::Result<Message> {
    let mut bytes = BYTE_ORDER_MARK.as_bytes().to_vec();
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    writer.write_record(COLUMNS)?;
    for row in &results.rows {
        writer.write_record(cells(results, row))?;
    }
    writer.flush()?;
    drop(writer);
    let file = File {
        name: FILE_NAME.to_owned(),
        bytes,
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

/// Puts an apostrophe before whatever could be taken for a formula. In many countries a spreadsheet
/// splits a line at its semicolons, so what follows one is treated like the start of a cell.
fn inert(name: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let guard = if start.starts_with(BEGINS_A_FORMULA) {
            "'"
        } else {
            ""
        };
        format!("{guard}{part}")
    };
    Vec::from_iter(name.split(';').map(guarded)).join(";")
}

fn date_and_time(at: Timestamp) -> String {
    let at = UtcDateTime::from_unix_timestamp(at.0.div_euclid(1000));
    at.map_or_else(
        |_| String::new(),
        |at| {
            let (hour, minute, second) = at.as_hms();
            format!("{} {hour:02}:{minute:02}:{second:02}", at.date())
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_acts_as_a_formula() {
        for (name, written) in [
            ("Zoé", "Zoé"),
            ("a-b=c", "a-b=c"),
            ("=1+1", "'=1+1"),
            ("-x", "'-x"),
            ("＠SUM(A1)", "'＠SUM(A1)"),
            ("a;+1", "a;'+1"),
            ("a; \"=1", "a;' \"=1"),
        ] {
            assert_eq!(inert(name), written);
        }
    }
}

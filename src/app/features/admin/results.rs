//! A server's results, as files for a spreadsheet. They are the same in every language.

use crate::app::interaction::moderation::{log, moderated};
use crate::app::interaction::{Context, HandlerResult, attachment};
use crate::app::protocol::{Message, Reply, TaskKind};
use crate::app::wording::spreadsheet::{self, Cell};
use crate::app::wording::{Words, say, small};
use crate::model::{BoardChoice, Deed};
use crate::rules::Colour;
use crate::store::{ResultRow, ServerResults};

const FILE_NAME: &str = "samurai-results";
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

pub fn message(words: Words, results: &ServerResults) -> anyhow::Result<Message> {
    let rows = results.rows.iter().map(|row| cells(results, row));
    let files = spreadsheet::files(FILE_NAME, &say!(words, "results-alt"), COLUMNS, rows)?;
    let text = say!(words, "results-done", games = results.rows.len());
    Ok(attachment::attach(words, text, files)
        .followed_by([small(&say!(words, "spreadsheet-about"))]))
}

fn cells(results: &ServerResults, row: &ResultRow) -> [Cell; COLUMNS.len()] {
    let result = &row.result;
    let player = |colour: Colour| results.players.get(&result.players[colour]);
    let name = |colour| player(colour).map_or(Cell::Empty, |it| Cell::Text(it.name()));
    let username = |colour| {
        let username = player(colour).and_then(|it| it.names().username.as_deref());
        username.map_or(Cell::Empty, Cell::text)
    };
    let ratings = |colour: Colour| {
        let change = result.changes.map(|changes| changes[colour]);
        let ratings = change.map(|it| [it.before, it.after].map(|it| Cell::Number(it.round())));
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
        BoardChoice::Own(_) => Cell::text("own"),
        BoardChoice::Numbered(number) => Cell::Number(number.into()),
        named => Cell::Text(named.to_string()),
    };
    [
        Cell::Number(result.game.0 as f64),
        Cell::Time(row.started_at),
        Cell::Time(result.ended_at),
        name(Colour::Red),
        name(Colour::Black),
        Cell::text(winner),
        Cell::text(&row.ending),
        Cell::Number(row.moves.into()),
        Cell::text(if result.is_rated { "yes" } else { "no" }),
        Cell::text(&row.clock),
        board,
        username(Colour::Red),
        username(Colour::Black),
        red_before,
        red_after,
        black_before,
        black_after,
    ]
}

//! A season's standings for a spreadsheet, and its games as records.

use crate::app::interaction::moderation::{log, moderated};
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Button, Control, File, Message, Reply, TaskKind};
use crate::app::wording::spreadsheet::{self, Cell};
use crate::app::wording::{Words, label, record_of, say, small};
use crate::model::{Deed, Entrant, Mark, Season, StoredGame, Table, TableRow, Withdrawal};
use crate::store::SeasonResults;

const COLUMNS: [&str; 12] = [
    "division",
    "place",
    "player",
    "points",
    "sonneborn_berger",
    "won",
    "drawn",
    "lost",
    "running",
    "status",
    "seed",
    "username",
];

/// Without a `number`, it is the latest season that has begun.
pub fn choose(cx: &Context<'_>, number: Option<u32>) -> HandlerResult<Reply> {
    let words = cx.words;
    let mut seasons = cx.tx.seasons_on(moderated(cx)?.id)?;
    seasons.retain(|season| season.has_begun() && number.is_none_or(|it| it == season.number));
    match (&seasons[..], number) {
        ([], None) => Err(say!(words, "league-nothing-to-export").into()),
        ([], Some(number)) => Err(say!(words, "league-no-such-season", number = number).into()),
        ([season, ..], None) | ([season], Some(_)) => start(cx, season),
        // Leagues of different names count their seasons apart.
        (several, Some(_)) => {
            let entry = |it: &Season| {
                Button::new(label(&words.season_label(it)), Control::ExportSeason(it.id))
            };
            let question = Message::from(say!(words, "league-which-season"));
            Err(question
                .with_menu(
                    &say!(words, "league-which-season"),
                    several.iter().map(entry),
                )
                .into())
        }
    }
}

pub fn start(cx: &Context<'_>, season: &Season) -> HandlerResult<Reply> {
    moderated(cx)?;
    log(
        cx,
        &Deed::new("league export").with(format!("season {}", season.number)),
    )?;
    let task = TaskKind::Season(cx.resources.exporter.clone(), season.id);
    Ok(Reply::Later(cx.task(task)))
}

/// The longest games of the largest season take a third of what Discord allows a file.
pub fn message(words: Words, results: &SeasonResults) -> anyhow::Result<Message> {
    let season = &results.season;
    let rows = results.tables.iter().flat_map(|table| {
        let listed = table
            .rows
            .iter()
            .map(|row| cells(results, table, &row.entrant, Some(row)));
        listed.chain(
            table
                .struck
                .iter()
                .map(|entrant| cells(results, table, entrant, None)),
        )
    });
    let name = format!("samurai-season-{}", season.number);
    let standings = spreadsheet::files(&name, &say!(words, "league-standings-alt"), COLUMNS, rows)?;
    let records = results
        .games
        .iter()
        .map(|(division, game)| record(season, *division, game));
    let games = File {
        name: format!("{name}-games.txt"),
        bytes: Vec::from_iter(records).join("\n").into_bytes(),
        alt: say!(words, "league-records-alt"),
    };
    let title = words.season_title(season);
    let mut message = Message::from(say!(
        words,
        "league-exported",
        season = title,
        games = results.games.len()
    ));
    message.files.extend(standings);
    // Discord refuses an empty file.
    message
        .files
        .extend((!games.bytes.is_empty()).then_some(games));
    Ok(message.followed_by([small(&say!(words, "spreadsheet-about"))]))
}

/// A player who has been struck has no `row`.
fn cells(
    results: &SeasonResults,
    table: &Table,
    entrant: &Entrant,
    row: Option<&TableRow>,
) -> [Cell; COLUMNS.len()] {
    let player = results.players.get(&entrant.player);
    let figure = |read: fn(&TableRow) -> Cell| row.map(read).unwrap_or_default();
    let count = |wanted: &[Mark]| {
        let marks = table
            .games_of(entrant)
            .map(|(game, colour)| game.mark(colour));
        Cell::count(marks.filter(|mark| wanted.contains(mark)).count())
    };
    let status = match entrant.withdrawal {
        None => "in",
        Some(Withdrawal::Forfeiting) => "withdrawn",
        Some(Withdrawal::Struck) => "struck",
    };
    [
        Cell::Number(table.division.into()),
        figure(|row| Cell::count(row.place)),
        player.map_or(Cell::Empty, |it| Cell::Text(it.name())),
        figure(|row| Cell::Number(row.points.to_f64())),
        figure(|row| Cell::Number(row.sonneborn_berger.to_f64())),
        count(&[Mark::Won, Mark::WonByForfeit]),
        count(&[Mark::Drawn]),
        count(&[Mark::Lost, Mark::LostByForfeit]),
        count(&[Mark::Running]),
        Cell::text(status),
        Cell::count(entrant.seed + 1),
        player
            .and_then(|it| it.names().username.as_deref())
            .map_or(Cell::Empty, Cell::text),
    ]
}

fn record(season: &Season, division: u32, game: &StoredGame) -> String {
    let mut record = record_of(game);
    record.tags.extend(
        season
            .terms
            .name
            .clone()
            .map(|name| ("League".to_owned(), name)),
    );
    record
        .tags
        .push(("Season".to_owned(), season.number.to_string()));
    record
        .tags
        .push(("Division".to_owned(), division.to_string()));
    record.to_string()
}

//! A row of `games`, read as a game that has yet to be given its moves.

use rusqlite::Row;

use super::Tx;
use super::columns::{self, Millis};
use super::results::read_changes;
use crate::model::{Abort, Awareness, Clock, Computer, Ending, Moment, StoredGame, Venue};
use crate::rules::colour::ByColour;
use crate::rules::{Colour, Game};

pub(super) const SELECT: &str = "
    SELECT games.*, layout, language, level, board_number, opponent_id = red_id AS is_opponent_red,
           (SELECT absent_since IS NOT NULL FROM servers WHERE id = games.server_id) AS is_frozen,
           red_before, red_after, black_before, black_after,
           (SELECT finish FROM vacations WHERE server_id = games.server_id AND player_id = red_id
                                           AND alarm IS NOT NULL) AS red_away,
           (SELECT finish FROM vacations WHERE server_id = games.server_id AND player_id = black_id
                                           AND alarm IS NOT NULL) AS black_away
    FROM games
    JOIN challenges ON challenges.id = challenge_id
    JOIN boards ON boards.id = board_id
    LEFT JOIN results ON game_id = games.id
    WHERE games.id = ?";

pub(super) fn read(tx: &Tx<'_>, row: &Row<'_>) -> rusqlite::Result<StoredGame> {
    let server = row.get("server_id")?;
    let player = |column: &str| tx.read_known_player(row.get(column)?, server);
    let layout: String = row.get("layout")?;
    let post = columns::post(row, "post_channel_id", "post_message_id")?;
    Ok(StoredGame {
        id: row.get("id")?,
        server,
        challenge: row.get("challenge_id")?,
        players: ByColour::from([player("red_id")?, player("black_id")?]),
        computer: columns::level(row)?.zip(row.get("is_opponent_red")?).map(
            |(level, is_red): (_, bool)| {
                let colour = if is_red { Colour::Red } else { Colour::Black };
                Computer { colour, level }
            },
        ),
        stakes: row.get("stakes")?,
        language: row.get("language")?,
        board_number: row.get("board_number")?,
        state: Game::new(layout.parse().map_err(|_| unreadable("layout"))?),
        revision: row.get("revision")?,
        turns: row.get("turns")?,
        chain: row.get("chain")?,
        started_at: row.get("started_at")?,
        clock: read_clock(row)?,
        away_until: ByColour::from([row.get("red_away")?, row.get("black_away")?]),
        is_frozen: row.get("is_frozen")?,
        ending: read_ending(row)?,
        is_annulled: row.get("is_annulled")?,
        rating_changes: read_changes(row)?,
        venue: Venue {
            origin: row.get("origin_id")?,
            channel: row.get("channel_id")?,
            parent: row.get("parent_id")?,
        },
        last_post: post.zip(row.get("post_revision")?),
    })
}

fn read_clock(row: &Row<'_>) -> rusqlite::Result<Clock> {
    let span = |column: &str| row.get(column).map(|Millis(span)| span);
    Ok(Clock {
        control: row.get("clock")?,
        left: ByColour::from([span("red_left")?, span("black_left")?]),
        allotted: span("allotted")?,
        running_since: row.get("running_since")?,
        reminded: row.get("reminded")?,
        awareness: match (row.get("is_seen")?, row.get("held_since")?) {
            (_, Some(since)) => Awareness::Unaware {
                since,
                retries: row.get("held_retries")?,
            },
            (true, None) => Awareness::Confirmed,
            (false, None) => Awareness::Presumed,
        },
    })
}

/// Gives the values of the columns `is_seen`, `held_since` and `held_retries`.
pub(super) fn awareness_columns(awareness: Awareness) -> (bool, Option<Moment>, u8) {
    match awareness {
        Awareness::Presumed => (false, None, 0),
        Awareness::Confirmed => (true, None, 0),
        Awareness::Unaware { since, retries } => (false, Some(since), retries),
    }
}

/// Gives the values of the columns `ending` and `colour`.
pub(super) fn ending_columns(ending: Ending) -> (&'static str, Option<Colour>) {
    let name = match ending {
        Ending::IkiZumari { .. } => "iki_zumari",
        Ending::Resignation { .. } => "resignation",
        Ending::Timeout { .. } => "timeout",
        Ending::Repetition => "repetition",
        Ending::MoveCap => "move_cap",
        Ending::Agreement => "agreement",
        Ending::Ruling { .. } => "ruling",
        Ending::Aborted(Abort::By(colour)) => return ("aborted", Some(colour)),
        Ending::Aborted(Abort::NobodyMoved) => "aborted_unplayed",
        Ending::Aborted(Abort::Idle) => "aborted_idle",
        Ending::Aborted(Abort::Moderator) => "aborted_by_moderator",
    };
    (name, ending.winner())
}

fn read_ending(row: &Row<'_>) -> rusqlite::Result<Option<Ending>> {
    let Some(name) = row.get::<_, Option<String>>("ending")? else {
        return Ok(None);
    };
    Ok(Some(match (name.as_str(), columns::colour(row)?) {
        ("iki_zumari", Some(winner)) => Ending::IkiZumari { winner },
        ("resignation", Some(winner)) => Ending::Resignation { winner },
        ("timeout", Some(winner)) => Ending::Timeout { winner },
        ("repetition", None) => Ending::Repetition,
        ("move_cap", None) => Ending::MoveCap,
        ("agreement", None) => Ending::Agreement,
        ("ruling", winner) => Ending::Ruling { winner },
        ("aborted", Some(colour)) => Ending::Aborted(Abort::By(colour)),
        ("aborted_unplayed", None) => Ending::Aborted(Abort::NobodyMoved),
        ("aborted_idle", None) => Ending::Aborted(Abort::Idle),
        ("aborted_by_moderator", None) => Ending::Aborted(Abort::Moderator),
        _ => return Err(unreadable("ending")),
    }))
}

fn unreadable(column: &str) -> rusqlite::Error {
    rusqlite::Error::InvalidColumnType(0, column.to_owned(), rusqlite::types::Type::Text)
}

//! A row of `games`, read as a game that has yet to be given its moves and its ratings.

use std::cell::Cell;

use rusqlite::Row;
use rusqlite::types::FromSql;

use super::Tx;
use super::columns::{self, Json, Millis, StoredColour, unreadable};
use crate::model::{
    Abort, Awareness, ChallengeId, Clock, Ending, GameTerms, Language, Origin, PlayingTime, Stakes,
    StoredGame, TimeControl, Venue, Voting,
};
use crate::rules::colour::ByColour;
use crate::rules::{Board, Colour, Game};

pub(super) const SELECT: &str = "
    SELECT games.*, layout, season_id, division, red_seed, black_seed,
           (SELECT due FROM seasons WHERE id = season_id AND stage = 'playing' AND NOT is_dropped
                                      AND due <= coalesce(paused_since, due))
               AS overtime_from,
           (SELECT absent_since FROM servers WHERE id = games.server_id) AS frozen_since,
           (SELECT finish FROM vacations WHERE player_id = red_id AND alarm IS NOT NULL) AS red_away,
           (SELECT finish FROM vacations WHERE player_id = black_id AND alarm IS NOT NULL) AS black_away,
           EXISTS (SELECT 1 FROM members WHERE server_id = games.server_id AND player_id = red_id
                                           AND +has_left) AS red_has_left,
           EXISTS (SELECT 1 FROM members WHERE server_id = games.server_id AND player_id = black_id
                                           AND +has_left) AS black_has_left,
           iif(origin = 'vote', (SELECT count(*) FROM votes WHERE votes.game_id = games.id
                                                              AND votes.revision = games.revision), 0)
               AS voters,
           origin IS 'vote' AND NOT (SELECT plays_together FROM servers WHERE id = games.server_id)
               AS is_voting_off
    FROM games
    LEFT JOIN league_games ON game_id = games.id
    LEFT JOIN boards ON boards.id = board_id
    WHERE games.id = ?";

/// This stands for an ending that cannot be read.
pub(super) const UNKNOWN_ENDING: Option<Ending> = Some(Ending::Ruling { winner: None });

/// Puts a plain value in the place of each that makes no sense, and remembers that it had to.
#[derive(Default)]
struct Salvage {
    is_damaged: Cell<bool>,
}

impl Salvage {
    fn or<T, E>(&self, read: Result<T, E>, plain: impl FnOnce() -> T) -> T {
        read.unwrap_or_else(|_| {
            self.is_damaged.set(true);
            plain()
        })
    }

    fn or_default<T: FromSql + Default>(&self, row: &Row<'_>, column: &str) -> T {
        self.or(row.get(column), T::default)
    }
}

pub(super) fn read(tx: &Tx<'_>, row: &Row<'_>) -> rusqlite::Result<StoredGame> {
    let salvage = Salvage::default();
    let server = row.get("server_id")?;
    let origin = salvage.or(read_origin(row), || Origin::Challenge(ChallengeId(0)));
    let side = |player: &str, level: &str| -> rusqlite::Result<_> {
        let side = columns::side(
            row.get(player)?,
            salvage.or_default(row, level),
            origin == Origin::Vote,
        );
        tx.read_side(side, server)
    };
    let post = columns::post(row, "post_channel_id", "post_message_id")?;
    Ok(StoredGame {
        id: row.get("id")?,
        server,
        origin,
        sides: ByColour::from([
            side("red_id", "red_level")?,
            side("black_id", "black_level")?,
        ]),
        terms: GameTerms {
            stakes: salvage.or(row.get("stakes"), || Stakes::Casual),
            language: salvage.or(row.get("language"), || Language::ENGLISH),
            board: salvage.or_default(row, "board_name"),
        },
        is_dropped: row.get("is_dropped")?,
        overtime_from: row.get("overtime_from")?,
        state: Game::new(salvage.or(read_board(tx, row), Board::standard)),
        revision: salvage.or_default(row, "revision"),
        turns: salvage.or_default(row, "turns"),
        chain: salvage.or_default(row, "chain"),
        automatic: salvage.or(
            row.get("automatic").map(|Json(automatic)| automatic),
            Vec::new,
        ),
        started_at: row.get("started_at")?,
        clock: salvage.or(read_clock(row), || Clock::new(TimeControl::None)),
        voting: Voting {
            voters: row.get("voters")?,
            is_off: row.get("is_voting_off")?,
        },
        away_until: ByColour::from([row.get("red_away")?, row.get("black_away")?]),
        has_left: ByColour::from([row.get("red_has_left")?, row.get("black_has_left")?]),
        dm_offers: ByColour::from(
            ["red_dm_offer", "black_dm_offer"].map(|it| salvage.or_default(row, it)),
        ),
        frozen_since: row.get("frozen_since")?,
        ending: salvage.or(read_ending(row), || UNKNOWN_ENDING),
        is_annulled: row.get("is_annulled")?,
        rating_changes: None,
        venue: Venue {
            began_in: row.get("began_in_id")?,
            channel: row.get("channel_id")?,
            parent: row.get("parent_id")?,
        },
        last_post: post.zip(salvage.or_default(row, "post_revision")),
        restored_revision: salvage.or_default(row, "restored_revision"),
        is_damaged: salvage.is_damaged.get(),
    })
}

fn read_board(tx: &Tx<'_>, row: &Row<'_>) -> rusqlite::Result<Board> {
    let layout: String = row.get("layout")?;
    let mut boards = tx.boards.borrow_mut();
    if let Some(board) = boards.get(&layout) {
        return Ok(board.clone());
    }
    let board: Board = layout.parse().map_err(|_| unreadable("layout"))?;
    boards.insert(layout, board.clone());
    Ok(board)
}

fn read_origin(row: &Row<'_>) -> rusqlite::Result<Origin> {
    let seed = |column: &str| row.get::<_, u32>(column).map(|seed| seed as usize);
    Ok(match row.get_ref("origin")?.as_str()? {
        "challenge" => Origin::Challenge(row.get("challenge_id")?),
        "pairing" => Origin::Pairing(row.get("challenge_id")?),
        "league" => Origin::League {
            season: row.get("season_id")?,
            division: row.get("division")?,
            seeds: ByColour::from([seed("red_seed")?, seed("black_seed")?]),
        },
        "ladder" => Origin::Ladder {
            challenger: row.get::<_, StoredColour>("climber")?.into(),
        },
        "practice" => Origin::Practice,
        "vote" => Origin::Vote,
        _ => return Err(unreadable("origin")),
    })
}

/// Gives the values of the columns `origin` and `climber`.
pub(super) fn origin_columns(origin: Origin) -> (&'static str, Option<StoredColour>) {
    match origin {
        Origin::Challenge(_) => ("challenge", None),
        Origin::Pairing(_) => ("pairing", None),
        Origin::League { .. } => ("league", None),
        Origin::Practice => ("practice", None),
        Origin::Vote => ("vote", None),
        Origin::Ladder { challenger } => ("ladder", Some(challenger.into())),
    }
}

fn read_clock(row: &Row<'_>) -> rusqlite::Result<Clock> {
    let span = |column: &str| row.get(column).map(|Millis(span)| span);
    Ok(Clock {
        control: row.get("clock")?,
        left: ByColour::from([span("red_left")?, span("black_left")?]),
        extra: ByColour::from([span("red_extra")?, span("black_extra")?]),
        allotted: span("allotted")?,
        running_since: row.get("running_since")?,
        reminded: row.get("reminded")?,
        gifts: row.get("gifts")?,
        warning: row.get("warning")?,
        checked_at: row.get("checked_at")?,
        out_of_reach_since: row.get("out_of_reach_since")?,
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
pub(super) fn awareness_columns(awareness: Awareness) -> (bool, Option<PlayingTime>, u16) {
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
        Ending::Forfeit { .. } => "forfeit",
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

pub(super) fn read_ending(row: &Row<'_>) -> rusqlite::Result<Option<Ending>> {
    let Some(name) = row.get::<_, Option<String>>("ending")? else {
        return Ok(None);
    };
    Ok(Some(match (name.as_str(), columns::colour(row)?) {
        ("iki_zumari", Some(winner)) => Ending::IkiZumari { winner },
        ("resignation", Some(winner)) => Ending::Resignation { winner },
        ("timeout", Some(winner)) => Ending::Timeout { winner },
        ("forfeit", Some(winner)) => Ending::Forfeit { winner },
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

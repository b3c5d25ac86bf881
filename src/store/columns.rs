//! How the model's types are kept in columns. The names here are a stored format.

use std::time::Duration;

use rusqlite::Row;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::{Display, EnumString};

use crate::engine::Level;
use crate::engine::puzzles::{Goal, PuzzleId};
use crate::engine::strategy::Idea;
use crate::model::{
    Activity, BoardChoice, ChallengeId, ChallengeState, Challengers, ChannelId, Coach, DmOffer,
    Feed, FirstTry, GameId, Help, JobId, Language, LanguageChoice, LastActivity, MessageId,
    NoticeId, OfferId, OfferKind, OfferState, PackedBoard, PlanId, PlayingTime, Post, PuzzleSource,
    Reminders, ResultId, RoleId, SeasonId, ServerId, Side, Span, Stakes, StandingPost, SteadyTime,
    TimeControl, TimeGained, Turns, UserId, View, WallTime, Warning, Withdrawal,
};
use crate::rules::{Colour, Move};

/// SQLite's integers are signed. Keeping the bits keeps every id.
macro_rules! stored_as_integer {
    ($($name:ident),+) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok((self.0 as i64).into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Ok(Self(value.as_i64()? as _))
            }
        }
    )+};
}

stored_as_integer!(
    UserId,
    ServerId,
    ChannelId,
    MessageId,
    ChallengeId,
    GameId,
    OfferId,
    PlanId,
    NoticeId,
    ResultId,
    JobId,
    SeasonId,
    RoleId,
    WallTime,
    PlayingTime,
    SteadyTime,
    TimeGained
);

/// [`Colour`] is public, and an `impl ToSql` on it would make rusqlite's version public too.
#[derive(Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum StoredColour {
    Red,
    Black,
}

impl From<Colour> for StoredColour {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Red => Self::Red,
            Colour::Black => Self::Black,
        }
    }
}

impl From<StoredColour> for Colour {
    fn from(side: StoredColour) -> Self {
        match side {
            StoredColour::Red => Self::Red,
            StoredColour::Black => Self::Black,
        }
    }
}

/// These types are stored as they display, so their written form is a stored format.
macro_rules! stored_as_written {
    ($($type:ty),+) => {$(
        impl ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.to_string().into())
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_str()?.parse().map_err(|_| FromSqlError::InvalidType)
            }
        }
    )+};
}

stored_as_written!(
    Activity,
    Span,
    TimeControl,
    BoardChoice,
    PackedBoard,
    Feed,
    Turns,
    Reminders,
    Challengers,
    View,
    Coach,
    LanguageChoice,
    PuzzleId,
    PuzzleSource,
    Goal,
    Idea,
    FirstTry,
    Language,
    ChallengeState,
    DmOffer,
    Help,
    Warning,
    Stakes,
    OfferKind,
    OfferState,
    Withdrawal,
    StoredColour
);

pub(super) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        serde_json::to_string(&self.0)
            .map(Into::into)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?)
            .map(Self)
            .map_err(FromSqlError::other)
    }
}

/// Moves are stored with spaces between them.
pub(super) struct MoveList(pub Vec<Move>);

impl ToSql for MoveList {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(Vec::from_iter(self.0.iter().map(Move::to_string))
            .join(" ")
            .into())
    }
}

impl FromSql for MoveList {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let moves: Result<_, _> = value.as_str()?.split_whitespace().map(str::parse).collect();
        moves.map(Self).map_err(FromSqlError::other)
    }
}

pub(super) struct Millis(pub Duration);

impl ToSql for Millis {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok((self.0.as_millis() as i64).into())
    }
}

impl FromSql for Millis {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(Self(Duration::from_millis(value.as_i64()?.max(0) as u64)))
    }
}

pub(super) fn colour(row: &Row<'_>) -> rusqlite::Result<Option<Colour>> {
    Ok(row
        .get::<_, Option<StoredColour>>("colour")?
        .map(Colour::from))
}

pub(super) fn red_if(is_red: bool) -> Colour {
    if is_red { Colour::Red } else { Colour::Black }
}

/// Reads a post from two columns that are NULL together.
pub(super) fn post(row: &Row<'_>, channel: &str, message: &str) -> rusqlite::Result<Option<Post>> {
    let channel: Option<ChannelId> = row.get(channel)?;
    Ok(channel
        .zip(row.get(message)?)
        .map(|(channel, message)| Post { channel, message }))
}

pub(super) fn standing_post(row: &Row<'_>) -> rusqlite::Result<StandingPost> {
    Ok(StandingPost {
        message: row.get("message_id")?,
        deletions: row.get("deletions")?,
    })
}

/// A side is stored as its user, with a level if it is the computer.
pub(super) fn side(who: UserId, level: Option<u32>, is_by_vote: bool) -> Side<UserId> {
    match level.and_then(Level::new) {
        Some(level) => Side::Computer(who, level),
        None if is_by_vote => Side::Server(who),
        None => Side::Person(who),
    }
}

pub(super) fn level_column(side: Side<UserId>) -> Option<u32> {
    side.level().map(|level| level.number().into())
}

/// The board of a challenge. One that waits to be paired has yet to draw it.
pub(super) fn board_choice(row: &Row<'_>) -> rusqlite::Result<BoardChoice> {
    Ok(match (row.get("board_number")?, row.get("own_board")?) {
        (Some(number), _) => BoardChoice::Numbered(number),
        (None, Some(packed)) => BoardChoice::Own(packed),
        (None, None) if row.get("is_pairing")? => BoardChoice::Fresh,
        (None, None) => BoardChoice::Standard,
    })
}

/// Gives the values of the columns `board_number` and `own_board`.
pub(super) fn board_columns(board: BoardChoice) -> (Option<u32>, Option<PackedBoard>) {
    match board {
        BoardChoice::Standard | BoardChoice::Fresh => (None, None),
        BoardChoice::Numbered(number) => (Some(number), None),
        BoardChoice::Own(packed) => (None, Some(packed)),
    }
}

pub(super) fn last_activity(row: &Row<'_>) -> rusqlite::Result<LastActivity> {
    Ok(LastActivity {
        channel: row.get("channel_id")?,
        at: row.get("touched_at")?,
    })
}

pub(super) fn unreadable(column: &str) -> rusqlite::Error {
    rusqlite::Error::InvalidColumnType(0, column.to_owned(), rusqlite::types::Type::Text)
}

//! How the model's types are kept in columns. The names here are a stored format.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use crate::model::{
    ChallengeId, ChallengeState, ChannelId, GameId, Language, MessageId, Notice, NoticeId,
    ServerId, Timestamp, UserId,
};
use crate::rules::Colour;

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
    NoticeId,
    Timestamp
);

macro_rules! stored_as_name {
    ($type:ty { $($variant:path => $name:literal),+ $(,)? }) => {
        impl ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(match self { $($variant => $name),+ }.into())
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                match value.as_str()? {
                    $($name => Ok($variant),)+
                    _ => Err(FromSqlError::InvalidType),
                }
            }
        }
    };
}

stored_as_name!(Language {
    Language::English => "en",
    Language::French => "fr",
});

stored_as_name!(ChallengeState {
    ChallengeState::Open => "open",
    ChallengeState::Accepted => "accepted",
    ChallengeState::Declined => "declined",
    ChallengeState::Withdrawn => "withdrawn",
});

/// [`Colour`] is public, and an `impl ToSql` on it would make rusqlite's version public too.
pub(super) enum Side {
    Red,
    Black,
}

stored_as_name!(Side {
    Side::Red => "red",
    Side::Black => "black",
});

impl From<Colour> for Side {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Red => Self::Red,
            Colour::Black => Self::Black,
        }
    }
}

impl From<Side> for Colour {
    fn from(side: Side) -> Self {
        match side {
            Side::Red => Self::Red,
            Side::Black => Self::Black,
        }
    }
}

impl ToSql for Notice {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        serde_json::to_string(self)
            .map(Into::into)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl FromSql for Notice {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
    }
}

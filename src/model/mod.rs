//! What the app and the store both speak of, as plain types with their arithmetic.

mod challenge;
mod ids;
mod matches;
mod notice;
mod people;
mod standing;
mod time;

pub use challenge::{Challenge, ChallengeState, Terms};
pub use ids::{ChallengeId, ChannelId, GameId, MessageId, NoticeId, Post, ServerId, UserId};
pub use matches::{Ending, Match, Turn};
pub use notice::{Notice, Queued, Snapshot};
pub use people::{Language, Player};
pub use standing::{Record, Standing};
pub use time::Timestamp;

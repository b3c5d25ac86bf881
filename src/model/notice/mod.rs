//! What waits in the outbox. Notices are stored as JSON, so their names are a stored format.

mod club;
mod game;
mod kind;
mod league;
mod owner;
mod person;
mod queued;
mod snapshot;

pub use club::ClubNotice;
pub use game::{Check, GameNotice, GamePost, NewThread, News, Personal, Tidying};
pub use kind::NoticeKind;
pub use league::LeagueNotice;
pub use owner::Notice;
pub use person::{PersonNotice, Removal};
pub use queued::{Address, Queued, UnreadableNotice, Urgency};
pub use snapshot::Snapshot;

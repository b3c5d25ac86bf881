//! SQLite. Every query is a named method of [`Tx`], in the file of its table.

mod alarms;
mod attempts;
mod bans;
mod challenges;
mod clubs;
mod columns;
mod concerns;
mod corrections;
mod deeds;
mod digests;
mod erasure;
mod error;
mod export;
mod files;
mod game_queries;
mod game_rows;
mod games;
mod home_channels;
mod jobs;
mod ladder;
mod league;
mod lessons;
mod members;
mod names;
mod offers;
mod outbox;
mod people;
mod plans;
mod posts;
mod results;
mod reviews;
mod schema;
mod seeks;
mod server_results;
mod servers;
mod session;
mod summaries;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod transaction;
mod vacations;

pub use alarms::AlarmOwner;
pub use error::{Displacement, StoreError, StoreResult};
pub use export::Exporter;
pub use files::{Checkpointer, DailyBackups, DatabaseLock, Rescue, back_up, examine, restore};
pub use games::NewGame;
pub use ladder::LadderGame;
pub use league::SeasonResults;
pub use results::Standings;
pub use server_results::{ResultRow, ServerResults};
pub use session::Store;
pub use summaries::Progress;
pub use transaction::Tx;

//! SQLite. Every query is a named method of [`Tx`], in the file of its table.

mod alarms;
mod attempts;
mod bans;
mod challenges;
mod chapters;
mod club_puzzles;
mod clubs;
mod columns;
mod concerns;
mod corrections;
mod deeds;
mod digests;
mod erasure;
mod error;
mod export;
mod figures;
mod files;
mod followers;
mod game_queries;
mod game_rows;
mod games;
mod home_channels;
mod jobs;
mod ladder;
mod league;
mod lessons;
mod lineage;
mod members;
mod mistakes;
mod names;
mod offers;
mod outbox;
mod people;
mod plans;
mod posts;
mod practice;
mod reading;
mod results;
mod reviews;
mod schema;
mod seeks;
mod server_results;
mod servers;
mod session;
mod summaries;
mod survivors;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod transaction;
mod vacations;
mod votes;
mod waiting_alerts;

pub use alarms::AlarmOwner;
pub use error::{Displacement, StoreError, StoreResult};
pub use export::Exporter;
pub use figures::{Backlog, Usage};
pub use files::{
    Backups, Checkpointer, DatabaseLock, Rescue, back_up, examine, free_bytes, is_running, restore,
};
pub use games::NewGame;
pub use ladder::LadderGame;
pub use league::SeasonResults;
pub use lineage::Lineage;
pub use reading::look_into;
pub use results::Standings;
pub use server_results::{ResultRow, ServerResults};
pub use session::Store;
pub use summaries::Progress;
pub use survivors::Survivor;
pub use transaction::Tx;

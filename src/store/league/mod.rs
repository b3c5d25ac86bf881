//! The league's tables.

mod early_entries;
mod entrants;
mod games;
mod posts;
mod results;
mod seasons;

pub use results::SeasonResults;

//! The league's tables.

mod entrants;
mod games;
mod posts;
mod results;
mod seasons;

pub use results::SeasonResults;

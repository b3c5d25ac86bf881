//! A league as its players and its organiser meet it.

pub mod changing;
pub mod entry;
pub mod export;
mod names;
pub mod next_season;
pub mod notices;
pub mod opening;
pub mod organising;
mod posts;
mod sign_up;
mod table;
mod terms;
pub mod view;

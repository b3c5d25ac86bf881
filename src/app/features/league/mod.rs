//! A league as its players and its organiser meet it.

pub mod entry;
pub mod export;
mod names;
pub mod notices;
pub mod opening;
pub mod organising;
mod posts;
mod sign_up;
mod table;
pub mod view;

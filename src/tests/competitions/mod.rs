//! Leagues and the ladder, at sizes and over times that no transcript could hold.

mod channels;
mod checks;
mod largest;
mod ledger;
mod mishaps;
mod players;
mod scoring;
mod simulation;

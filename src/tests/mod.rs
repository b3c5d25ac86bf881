//! Tests of the app on a real SQLite file, with no Discord, and of the layout of the source.

mod departures;
mod faults;
mod fixtures;
mod forgery;
mod imports;
mod limits;
mod names;
mod picker;
mod plans;
mod simulation;
mod support;
mod transcripts;

//! Tests of the app on a real SQLite file, with no Discord, and of the layout of the source.

mod backups;
mod clocks;
mod competitions;
mod controls;
mod damage;
mod departures;
mod faults;
mod fixtures;
mod forgery;
mod grammar;
mod imports;
mod languages;
mod limits;
mod long_work;
mod names;
mod outbox;
mod picker;
mod plans;
mod reach;
mod simulation;
mod stored_json;
mod study;
mod support;
mod together;
mod transcripts;

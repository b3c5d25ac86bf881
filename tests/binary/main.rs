//! The real binary, run as people run it.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[cfg(unix)]
mod club;
#[cfg(unix)]
mod connection;
#[cfg(unix)]
mod crashes;
#[cfg(unix)]
mod discord;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod files;
#[cfg(target_os = "linux")]
mod health;
#[cfg(unix)]
mod hosting;
mod inputs;
#[cfg(unix)]
mod league;
#[cfg(unix)]
mod machine;
#[cfg(unix)]
mod reach;
#[cfg(unix)]
mod registration;
#[cfg(unix)]
mod restores;
#[cfg(unix)]
mod setup;
#[cfg(unix)]
mod stand_in;
mod support;
mod table;
mod terminal;
#[cfg(unix)]
mod tls;
mod tools;

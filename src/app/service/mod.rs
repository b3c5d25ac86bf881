//! The app as front ends see it: requests, alarms, the outbox and the computer's turns.

mod app;
mod compose;
mod computer;
mod fault;
mod freshen;
mod outbox;
mod presence;
mod requests;
mod timers;

pub use app::App;
pub use fault::Fault;
pub use requests::apology;

//! The app as front ends see it: requests, alarms, the outbox and the computer's turns.

mod alarms;
mod app;
mod computer;
mod fault;
mod long_work;
mod outbox;
mod presence;
mod requests;
mod sync_people;

pub use app::App;
pub use fault::Fault;
pub use requests::apology;

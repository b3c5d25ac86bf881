//! The app as front ends see it: requests, alarms, long work and the outbox.

mod alarms;
mod app;
mod fault;
mod long_work;
mod outbox;
mod presence;
mod requests;
mod sync_people;

pub use app::App;
pub use fault::Fault;
pub use requests::apology;

//! What the tests share: a pretend chat around the app, and a notation for acting in it.

mod busy_world;
mod courier;
mod discord_limits;
mod happenings;
mod length;
mod members;
mod narration;
mod script;
mod summaries;
mod unreliable;
mod world;

pub use busy_world::busy_world;
pub use length::simulated_time;
pub use script::{Script, after, answer};
pub use summaries::{check_summaries, check_summary};
pub use world::{DM, Posted, START, World, name_of, person};

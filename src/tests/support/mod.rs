//! What the tests share: a pretend chat around the app, and a notation for acting in it.

mod busy_world;
mod discord_limits;
mod narration;
mod script;
mod world;

pub use busy_world::busy_world;
pub use script::{Script, answer};
pub use world::{START, World, name_of, person};

//! Words a game's notices, and settles what became of them.

mod delivered;
mod news;
mod receipts;
mod undelivered;
mod words;

pub use receipts::{make_up_for, settle};
pub use undelivered::Detour;
pub use words::compose;

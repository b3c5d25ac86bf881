//! Words a game's notices, and settles what became of them.

mod news;
mod receipts;
mod words;

pub use receipts::{Detour, make_up_for, settle};
pub use words::compose;

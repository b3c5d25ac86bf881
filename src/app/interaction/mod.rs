//! What every handler works with: the asker, their game, and the menus of moves.

pub mod access;
pub mod attachment;
pub mod board_option;
pub mod coach;
mod context;
mod error;
pub mod finder;
pub mod game_option;
pub mod moderation;
mod paging;
pub mod picker;
pub mod place;
mod roster;
pub mod servers;
mod target;

pub use context::{Context, Resources};
pub use error::{HandlerError, HandlerResult};
pub use paging::Page;
pub use roster::Roster;
pub use target::MoveTarget;

//! The rules of Samurai, with no I/O. Rule numbers are those of `docs/rules.md`.
//!
//! ```
//! use samurai::rules::{Announcement, Board, Game};
//!
//! let mut game = Game::new(Board::standard());
//! game.play("c1-c3".parse()?)?;
//! assert_eq!(game.legal_moves().len(), 9);
//!
//! // An announcement may fit several moves.
//! let announcement: Announcement = "two birds".parse()?;
//! assert_eq!(announcement.resolve(&game)?.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod announcement;
mod board;
mod board_file;
pub(crate) mod colour;
mod demand;
mod emoji;
mod game;
mod generation;
mod geometry;
mod illegal;
mod moves;
mod perft;
mod position;
mod square;
#[cfg(feature = "bot")]
pub(crate) mod stuck;
pub(crate) mod text;
mod vocabulary;
#[cfg(feature = "bot")]
pub(crate) mod ways;

pub use announcement::{Announcement, Misfit};
pub use board::{Board, Cell, Symbol};
pub use board_file::BoardError;
#[cfg(feature = "bot")]
pub(crate) use board_file::Flaw as BoardFlaw;
pub use colour::Colour;
pub use demand::Demand;
pub use game::{Game, Outcome};
pub use illegal::IllegalMove;
pub use moves::{Move, Moves};
pub use perft::perft;
#[cfg(feature = "bot")]
pub(crate) use perft::perft_with_progress;
pub use position::Position;
pub use square::{NotationError, Square};
pub use vocabulary::Unreadable;
#[cfg(feature = "bot")]
pub(crate) use vocabulary::quote;

//! What each command does and says: a request in, one transaction, a reply out.
//!
//! The modules are floors, and imports point down only: `service`, `dispatch`, `features`,
//! `interaction`, `lifecycle`, `wording`, `protocol`. `docs/architecture.md` has the map.

mod dispatch;
mod features;
mod interaction;
mod lifecycle;
pub mod protocol;
mod service;
pub mod wording;

pub use dispatch::tasks;
pub use service::{App, Fault, apology};

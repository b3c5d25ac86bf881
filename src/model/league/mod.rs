//! A league's seasons, and the arithmetic of its divisions, games and tables.

mod divisions;
mod places;
mod promotion;
mod schedule;
mod season;
mod table;

pub use divisions::divide;
pub use promotion::{keep_promotions, next_order, promotions};
pub use schedule::schedule;
pub use season::{LeaguePost, LeagueTerms, Season, SeasonStage};
pub use table::{Entrant, LeagueGame, Mark, Table, TableRow, Withdrawal};

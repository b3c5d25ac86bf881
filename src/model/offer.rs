//! An offer of a draw, or a request to take a turn back.

use strum::{Display, EnumString};

use super::{GameId, OfferId, Post};
use crate::rules::Colour;

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub id: OfferId,
    pub game: GameId,
    pub kind: OfferKind,
    pub by: Colour,
    pub state: OfferState,
    pub post: Option<Post>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum OfferState {
    Open,
    Accepted,
    Declined,
    Lapsed,
}

impl Offer {
    /// After a move by its asker, a takeback would undo another turn than the one they meant.
    pub fn lapses_on_move_by(&self, mover: Colour) -> bool {
        mover != self.by || self.kind == OfferKind::Takeback
    }
}

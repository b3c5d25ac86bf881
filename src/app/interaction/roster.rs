//! The people in a list of games. Each is looked up once, however many of the games are theirs.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::context::Context;
use crate::model::{GameSummary, Player, ServerId, Side, UserId};
use crate::rules::Colour;
use crate::rules::colour::ByColour;
use crate::store::StoreResult;

pub struct Roster<'a> {
    cx: &'a Context<'a>,
    known: HashMap<(ServerId, Side<UserId>), Player>,
}

impl<'a> Roster<'a> {
    pub fn new(cx: &'a Context<'a>) -> Self {
        let known = HashMap::new();
        Self { cx, known }
    }

    pub fn players(&mut self, game: &GameSummary) -> StoreResult<ByColour<&Player>> {
        for side in Colour::ALL.map(|colour| game.sides[colour]) {
            if let Entry::Vacant(entry) = self.known.entry((game.server, side)) {
                entry.insert(self.cx.tx.player_at(side, game.server)?);
            }
        }
        Ok(ByColour::from_fn(|colour| {
            &self.known[&(game.server, game.sides[colour])]
        }))
    }

    /// The game's entry in a menu, as the asker reads it.
    pub fn label(&mut self, game: &GameSummary) -> StoreResult<String> {
        let Context { words, me, .. } = *self.cx;
        Ok(words.game_label(game, self.players(game)?, me))
    }
}

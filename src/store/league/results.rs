//! A season's tables and games, as its moderators can export them.

use std::collections::HashMap;

use crate::model::{Player, Season, SeasonId, StoredGame, Table, UserId};
use crate::store::{StoreResult, Tx};

pub struct SeasonResults {
    pub season: Season,
    pub tables: Vec<Table>,
    pub players: HashMap<UserId, Player>,
    /// Each comes with its division.
    pub games: Vec<(u32, StoredGame)>,
}

impl Tx<'_> {
    pub(in crate::store) fn season_results(&self, id: SeasonId) -> StoreResult<SeasonResults> {
        let season = self.known_season(id)?;
        let mut players = HashMap::new();
        for player in self.entries(id)? {
            players.insert(player, self.known_player(player, season.terms.server)?);
        }
        let mut games = Vec::new();
        for (division, game) in self.games_of_season(id)? {
            games.extend(self.salvaged_game(game)?.map(|game| (division, game)));
        }
        Ok(SeasonResults {
            tables: self.tables(&season)?,
            season,
            players,
            games,
        })
    }
}

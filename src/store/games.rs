//! The `games`, `moves` and `boards` tables. A game is replayed from its moves each time it is read.

use rusqlite::{Params, Row};

use super::columns::Side;
use super::{Result, StoreError, Tx};
use crate::model::{
    ChallengeId, ChannelId, Ending, GameId, Match, Player, Post, ServerId, Timestamp, UserId,
};
use crate::rules::colour::ByColour;
use crate::rules::{Board, Colour, Game, Move};

pub struct NewGame<'a> {
    pub server: ServerId,
    pub challenge: ChallengeId,
    pub board: &'a Board,
    pub players: ByColour<UserId>,
    pub origin: ChannelId,
    pub channel: ChannelId,
}

impl Tx<'_> {
    pub fn add_game(&self, new: &NewGame<'_>, now: Timestamp) -> Result<Match> {
        let layout = new.board.to_string();
        self.run(
            "INSERT OR IGNORE INTO boards (layout) VALUES (?)",
            [&layout],
        )?;
        let id = self.one(
            "INSERT INTO games (server_id, challenge_id, board_id, red_id, black_id, origin_id,
                                channel_id, started_at)
             VALUES (?, ?, (SELECT id FROM boards WHERE layout = ?), ?, ?, ?, ?, ?) RETURNING id",
            (
                new.server,
                new.challenge,
                &layout,
                new.players[Colour::Red],
                new.players[Colour::Black],
                new.origin,
                new.channel,
                now,
            ),
            |row| row.get(0),
        )?;
        self.known_game(id)
    }

    pub fn game(&self, id: GameId) -> Result<Option<Match>> {
        let found = self.first(
            "SELECT games.*, layout, red.name AS red_name, black.name AS black_name
             FROM games
             JOIN boards ON boards.id = board_id
             JOIN players AS red ON red.id = red_id
             JOIN players AS black ON black.id = black_id
             WHERE games.id = ?",
            [id],
            read_unplayed_match,
        )?;
        let Some(mut found) = found else {
            return Ok(None);
        };
        let sql = "SELECT move FROM moves WHERE game_id = ? ORDER BY number";
        for text in self.all(sql, [id], |row| row.get::<_, String>(0))? {
            (text.parse().ok().and_then(|mv| found.game.play(mv).ok()))
                .ok_or_else(|| StoreError::Damaged(format!("game {id} cannot play {text}")))?;
        }
        Ok(Some(found))
    }

    /// A game that another row refers to.
    pub fn known_game(&self, id: GameId) -> Result<Match> {
        (self.game(id)?).ok_or_else(|| StoreError::Damaged(format!("game {id} is missing")))
    }

    pub fn game_from(&self, challenge: ChallengeId) -> Result<Option<Match>> {
        let sql = "SELECT id FROM games WHERE challenge_id = ?";
        Ok(self.games(sql, [challenge])?.pop())
    }

    /// On one server, or on all. The oldest comes first.
    pub fn running_games_of(&self, user: UserId, server: Option<ServerId>) -> Result<Vec<Match>> {
        self.games(
            "SELECT id FROM games
             WHERE ((red_id = ?1 AND ended_at IS NULL) OR (black_id = ?1 AND ended_at IS NULL))
               AND server_id = coalesce(?2, server_id)
             ORDER BY id",
            (user, server),
        )
    }

    /// On one server, or on all. The latest comes first.
    pub fn finished_games_of(
        &self,
        user: UserId,
        server: Option<ServerId>,
        limit: u32,
    ) -> Result<Vec<Match>> {
        self.games(
            "SELECT id FROM games
             WHERE (red_id = ?1 OR black_id = ?1) AND ended_at IS NOT NULL
               AND server_id = coalesce(?2, server_id)
             ORDER BY ended_at DESC, id DESC LIMIT ?3",
            (user, server, limit),
        )
    }

    /// Those that began in `channel` or are played there. The newest comes first.
    pub fn running_games_in(&self, channel: ChannelId, limit: u32) -> Result<Vec<Match>> {
        self.games(
            "SELECT id FROM games
             WHERE (origin_id = ?1 AND ended_at IS NULL) OR (channel_id = ?1 AND ended_at IS NULL)
             ORDER BY id DESC LIMIT ?2",
            (channel, limit),
        )
    }

    pub fn last_finished_game_in(&self, channel: ChannelId) -> Result<Option<Match>> {
        let sql = "SELECT id FROM games WHERE channel_id = ? AND ended_at IS NOT NULL
                   ORDER BY ended_at DESC, id DESC LIMIT 1";
        Ok(self.games(sql, [channel])?.pop())
    }

    /// Saves `mv`, which has just been played in `game`.
    pub fn add_move(&self, game: &Match, mv: Move, now: Timestamp) -> Result<()> {
        self.run(
            "INSERT INTO moves (game_id, number, move, played_at) VALUES (?, ?, ?, ?)",
            (game.id, game.game.moves().len() as u32, mv.to_string(), now),
        )?;
        let sql = "UPDATE games SET revision = ? WHERE id = ?";
        self.run(sql, (game.revision, game.id))
    }

    pub fn end_game(&self, id: GameId, ending: Ending, now: Timestamp) -> Result<()> {
        self.run(
            "UPDATE games SET ending = ?, winner = ?, ended_at = ? WHERE id = ?",
            (
                ending_name(ending),
                ending.winner().map(Side::from),
                now,
                id,
            ),
        )
    }

    pub fn move_game_to(&self, id: GameId, channel: ChannelId) -> Result<()> {
        self.run(
            "UPDATE games SET channel_id = ? WHERE id = ?",
            (channel, id),
        )
    }

    pub fn set_last_post(&self, id: GameId, post: Post) -> Result<()> {
        self.run(
            "UPDATE games SET post_channel_id = ?, post_message_id = ? WHERE id = ?",
            (post.channel, post.message, id),
        )
    }

    fn games(&self, select_ids: &str, params: impl Params) -> Result<Vec<Match>> {
        let ids = self.all(select_ids, params, |row| row.get(0))?;
        ids.into_iter().map(|id| self.known_game(id)).collect()
    }
}

fn read_unplayed_match(row: &Row<'_>) -> rusqlite::Result<Match> {
    let player = |id: &str, name: &str| -> rusqlite::Result<Player> {
        Ok(Player::new(row.get(id)?, &row.get::<_, String>(name)?))
    };
    let (red, black) = (
        player("red_id", "red_name")?,
        player("black_id", "black_name")?,
    );
    let layout: String = row.get("layout")?;
    let post_channel: Option<ChannelId> = row.get("post_channel_id")?;
    Ok(Match {
        id: row.get("id")?,
        server: row.get("server_id")?,
        challenge: row.get("challenge_id")?,
        players: ByColour::from([red, black]),
        game: Game::new(layout.parse().map_err(|_| unreadable("layout"))?),
        revision: row.get("revision")?,
        ending: read_ending(row)?,
        origin: row.get("origin_id")?,
        channel: row.get("channel_id")?,
        last_post: (post_channel.zip(row.get("post_message_id")?))
            .map(|(channel, message)| Post { channel, message }),
    })
}

fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::IkiZumari { .. } => "iki_zumari",
        Ending::Resignation { .. } => "resignation",
        Ending::Repetition => "repetition",
        Ending::MoveCap => "move_cap",
    }
}

fn read_ending(row: &Row<'_>) -> rusqlite::Result<Option<Ending>> {
    let Some(name) = row.get::<_, Option<String>>("ending")? else {
        return Ok(None);
    };
    let winner = row.get::<_, Option<Side>>("winner")?.map(Colour::from);
    Ok(Some(match (name.as_str(), winner) {
        ("iki_zumari", Some(winner)) => Ending::IkiZumari { winner },
        ("resignation", Some(winner)) => Ending::Resignation { winner },
        ("repetition", None) => Ending::Repetition,
        ("move_cap", None) => Ending::MoveCap,
        _ => return Err(unreadable("ending")),
    }))
}

fn unreadable(column: &str) -> rusqlite::Error {
    rusqlite::Error::InvalidColumnType(0, column.to_owned(), rusqlite::types::Type::Text)
}

//! What every handler works with, and the checks that many of them share.

use std::cell::RefCell;

use fastrand::Rng;

use super::reply::Message;
use super::request::{Request, Server};
use super::turn::move_button;
use super::wording::{Words, mention, say};
use crate::model::{GameId, Language, Match, ServerId, Timestamp, Turn, UserId};
use crate::rules::{Board, Colour};
use crate::store::{StoreError, Tx};

/// Why a request ends early. Either way, its transaction is rolled back.
#[derive(Debug)]
pub enum Stop {
    /// Something that the user can put right, said in private.
    Refusal(Box<Message>),
    Fault(StoreError),
}

pub type Answer<T = Message> = Result<T, Stop>;

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Fault(error)
    }
}

impl From<Message> for Stop {
    fn from(message: Message) -> Self {
        Self::Refusal(Box::new(message))
    }
}

impl From<String> for Stop {
    fn from(text: String) -> Self {
        Message::from(text).into()
    }
}

pub struct Context<'a> {
    pub tx: &'a Tx<'a>,
    pub request: &'a Request,
    pub now: Timestamp,
    /// The board of new games.
    pub board: &'a Board,
    /// In the asker's language.
    pub words: Words,
    pub me: UserId,
    rng: RefCell<Rng>,
}

impl<'a> Context<'a> {
    pub fn new(
        tx: &'a Tx<'a>,
        request: &'a Request,
        now: Timestamp,
        board: &'a Board,
        rng: Rng,
    ) -> Self {
        Self {
            tx,
            request,
            now,
            board,
            words: Words(request.language),
            me: request.user.id,
            rng: RefCell::new(rng),
        }
    }

    pub fn toss_coin(&self) -> bool {
        self.rng.borrow_mut().bool()
    }

    /// Follows a change of name or language. Nothing is stored about somebody who only looks.
    pub fn refresh_names(&self) -> Result<(), StoreError> {
        let user = &self.request.user;
        if self.tx.player(user.id)?.is_some_and(|known| known != *user) {
            self.tx.save_player(user)?;
        }
        if let Some(Server { id, language }) = self.request.place.server
            && (self.tx.server_language(id)?).is_some_and(|known| known != language)
        {
            self.tx.save_server(id, language)?;
        }
        Ok(())
    }

    /// `None` in a DM.
    pub fn server_id(&self) -> Option<ServerId> {
        self.request.place.server.map(|server| server.id)
    }

    pub fn server(&self) -> Answer<Server> {
        (self.request.place.server).ok_or_else(|| say!(self.words, "needs-server").into())
    }

    /// Players see their games all over the server and in a DM. Others see a game only where it
    /// began or is played, since that channel may be private.
    pub fn visible_game(&self, id: GameId) -> Answer<Match> {
        let can_see = |game: &Match| {
            let is_here = [game.origin, game.channel].contains(&self.request.place.channel);
            let is_mine = game.colour_of(self.me).is_some();
            self.server_id().is_none_or(|server| server == game.server) && (is_here || is_mine)
        };
        (self.tx.game(id)?.filter(can_see)).ok_or_else(|| say!(self.words, "no-such-game").into())
    }

    /// The asker's colour in a game that they play in.
    pub fn seat(&self, game: &Match) -> Answer<Colour> {
        game.colour_of(self.me).ok_or_else(|| {
            let [red, black] = Colour::ALL.map(|colour| mention(game.players[colour].id));
            say!(self.words, "not-a-player", red = red, black = black).into()
        })
    }

    /// The asker's colour in a game that they play in and that is not over.
    pub fn running_seat(&self, game: &Match) -> Answer<Colour> {
        let colour = self.seat(game)?;
        if !game.is_running() {
            return Err(say!(self.words, "game-over", game = game.id.0).into());
        }
        Ok(colour)
    }

    pub fn check_my_turn(&self, game: &Match) -> Answer<()> {
        self.running_seat(game)?;
        if !game.waits_for(self.me) {
            let player = mention(game.to_move());
            return Err(say!(self.words, "not-your-turn", player = player).into());
        }
        Ok(())
    }

    /// The game of a control, if the asker is to move and the position is still the control's.
    pub fn my_turn(&self, turn: Turn) -> Answer<Match> {
        let game = self.visible_game(turn.game)?;
        self.check_my_turn(&game)?;
        if game.turn() != turn {
            let refusal = Message::from(say!(self.words, "old-button"));
            return Err(refusal
                .with_buttons([move_button(self.words, &game)])
                .into());
        }
        Ok(game)
    }
}

/// The words of a server's public posts.
pub fn server_words(tx: &Tx<'_>, server: ServerId) -> Result<Words, StoreError> {
    Ok(Words(
        tx.server_language(server)?.unwrap_or(Language::English),
    ))
}

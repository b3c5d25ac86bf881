//! A transaction and its moment: all that a timer or a courier's report works with.

use super::wording::Words;
use crate::model::{
    Address, ChannelId, GameId, Language, Match, Notice, Now, Reminders, ServerId, ServerSettings,
    Sight, UserId,
};
use crate::store::{StoreError, Tx};

pub type Done<T = ()> = Result<T, StoreError>;

#[derive(Clone, Copy)]
pub struct Desk<'a> {
    pub tx: &'a Tx<'a>,
    pub now: Now,
}

impl Desk<'_> {
    /// Saves the game's counters and clock, once the clock has been started or stopped to suit.
    pub fn save(self, game: &mut Match) -> Done {
        game.set_clock_going(self.now.playing);
        self.tx.save_game(game)
    }

    pub fn server_settings(self, server: ServerId) -> Done<ServerSettings> {
        Ok(self
            .tx
            .server(server)?
            .map(|(settings, _)| settings)
            .unwrap_or_default())
    }

    /// The words of a game's public posts: the server's language, or else its challenger's.
    pub fn public_words(self, server: ServerId, challengers: Language) -> Done<Words> {
        let (settings, own_language) = self.tx.server(server)?.unwrap_or_default();
        Ok(Words(
            settings.language.or(own_language.unwrap_or(challengers)),
        ))
    }

    pub fn wants_dms(self, user: UserId) -> Done<bool> {
        Ok(self.tx.settings(user)?.0.reminders == Reminders::Dm)
    }

    /// Queues a post wherever the game is played.
    pub fn post(self, game: GameId, notice: &Notice) -> Done {
        self.tx
            .enqueue(Some(game), None, notice, self.now.wall)
            .map(drop)
    }

    pub fn post_board(self, game: &Match, pings: &[UserId]) -> Done {
        self.post(game.id, &Notice::board(game, pings, false))
    }

    /// Posts the board again, unless one is on its way. It pings a player who may not know of it.
    pub fn repost_board(self, game: &Match) -> Done {
        if self.pending_board(game.id)?.is_some() {
            return Ok(());
        }
        let is_unaware =
            game.is_running() && game.clock.sight != Sight::Seen && game.paused_until().is_none();
        self.post_board(game, is_unaware.then(|| game.to_move()).as_slice())
    }

    pub fn pending_board(self, game: GameId) -> Done<Option<Notice>> {
        let mut pending = self.tx.pending_notices(game)?.into_iter();
        Ok(pending.find(|notice| matches!(notice, Notice::Board { .. })))
    }

    /// Queues a notice for one player: by DM if they have asked for that.
    pub fn notify(self, game: GameId, user: UserId, notice: &Notice) -> Done {
        let address = self.wants_dms(user)?.then_some(Address::Dm(user));
        self.tx
            .enqueue(Some(game), address, notice, self.now.wall)
            .map(drop)
    }

    /// Queues an edit of something in `channel`.
    pub fn tidy(self, game: Option<GameId>, channel: ChannelId, notice: &Notice) -> Done {
        let address = Some(Address::Channel(channel));
        self.tx
            .enqueue(game, address, notice, self.now.wall)
            .map(drop)
    }

    /// Has the newest board show a deadline that has moved.
    pub fn refresh_board(self, game: &Match) -> Done {
        self.post(game.id, &Notice::RefreshBoard)
    }
}

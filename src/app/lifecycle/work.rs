//! A transaction and its moment: all that a change to a game needs, whoever causes it.

use crate::app::wording::Words;
use crate::model::{
    Address, Awareness, ChannelId, GameId, Language, Notice, Now, Reminders, ServerId,
    ServerSettings, StoredGame, UserId,
};
use crate::store::{StoreResult, Tx};

#[derive(Clone, Copy)]
pub struct Work<'a> {
    pub tx: &'a Tx<'a>,
    pub now: Now,
}

impl Work<'_> {
    /// Saves the game's counters and clock, once the clock has been started or stopped to suit.
    pub fn save(self, game: &mut StoredGame) -> StoreResult {
        game.set_clock_going(self.now.playing);
        self.tx.save_game(game)
    }

    pub fn server_settings(self, server: ServerId) -> StoreResult<ServerSettings> {
        Ok(self
            .tx
            .server(server)?
            .map(|(settings, _)| settings)
            .unwrap_or_default())
    }

    /// The words of a game's public posts: the server's language, or else its challenger's.
    pub fn public_words(self, server: ServerId, challengers: Language) -> StoreResult<Words> {
        let (settings, own_language) = self.tx.server(server)?.unwrap_or_default();
        Ok(Words(
            settings.language.or(own_language.unwrap_or(challengers)),
        ))
    }

    pub fn wants_dms(self, user: UserId) -> StoreResult<bool> {
        Ok(self.tx.settings(user)?.0.reminders == Reminders::Dm)
    }

    /// Queues a post wherever the game is played.
    pub fn post(self, game: GameId, notice: &Notice) -> StoreResult {
        self.tx
            .enqueue(Some(game), None, notice, self.now.wall)
            .map(drop)
    }

    pub fn post_board(self, game: &StoredGame, pings: &[UserId]) -> StoreResult {
        self.post(game.id, &Notice::board(game, pings, false))
    }

    /// Posts the board again, unless one is on its way. It pings a player who may not know of it.
    pub fn repost_board(self, game: &StoredGame) -> StoreResult {
        if self.pending_board(game.id)?.is_some() {
            return Ok(());
        }
        let is_unaware = game.is_running()
            && game.clock.awareness != Awareness::Confirmed
            && game.paused_until().is_none();
        self.post_board(game, is_unaware.then(|| game.to_move()).as_slice())
    }

    pub fn pending_board(self, game: GameId) -> StoreResult<Option<Notice>> {
        let mut pending = self.tx.pending_notices(game)?.into_iter();
        Ok(pending.find(|notice| matches!(notice, Notice::Board { .. })))
    }

    /// Queues a notice for one player: by DM if they have asked for that.
    pub fn notify(self, game: GameId, user: UserId, notice: &Notice) -> StoreResult {
        let address = self.wants_dms(user)?.then_some(Address::Dm(user));
        self.tx
            .enqueue(Some(game), address, notice, self.now.wall)
            .map(drop)
    }

    /// Queues an edit of something in `channel`.
    pub fn tidy(self, game: Option<GameId>, channel: ChannelId, notice: &Notice) -> StoreResult {
        let address = Some(Address::Channel(channel));
        self.tx
            .enqueue(game, address, notice, self.now.wall)
            .map(drop)
    }

    /// Has the newest board show a deadline that has moved.
    pub fn refresh_board(self, game: &StoredGame) -> StoreResult {
        self.post(game.id, &Notice::RefreshBoard)
    }
}

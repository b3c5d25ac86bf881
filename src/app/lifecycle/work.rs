//! A transaction and its moment: all that a change to a game needs, whoever causes it.

use crate::app::wording::Words;
use crate::model::{
    Address, Awareness, ChannelId, GameId, Job, Language, Notice, NoticeId, Now, Reminders,
    ServerId, ServerSettings, StoredGame, Urgency, UserId,
};
use crate::store::{NoticeOwner, StoreResult, Tx};

#[derive(Clone, Copy)]
pub struct Work<'a> {
    pub tx: &'a Tx<'a>,
    pub now: Now,
    /// How soon the posts that it causes should go.
    urgency: Urgency,
}

impl<'a> Work<'a> {
    pub fn new(tx: &'a Tx<'a>, now: Now) -> Self {
        let urgency = Urgency::Live;
        Self { tx, now, urgency }
    }

    pub fn with_urgency(self, urgency: Urgency) -> Self {
        Self { urgency, ..self }
    }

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
        self.enqueue(game, None, notice).map(drop)
    }

    /// Without an `address`, the notice goes wherever the game is played when its turn comes.
    pub fn enqueue(
        self,
        game: GameId,
        address: Option<Address>,
        notice: &Notice,
    ) -> StoreResult<NoticeId> {
        let owner = NoticeOwner::Game(game);
        self.tx
            .enqueue(owner, address, notice, self.urgency, self.now.steady)
    }

    pub fn post_board(self, game: &StoredGame, pings: &[UserId]) -> StoreResult {
        self.post(game.id, &Notice::board(game, pings, false))
    }

    /// Posts the board again, unless one is on its way. It pings a player who may not know of it.
    pub fn repost_board(self, game: &StoredGame) -> StoreResult {
        if self.has_pending_board(game.id)? {
            return Ok(());
        }
        let is_unaware = game.is_running()
            && game.clock.awareness != Awareness::Confirmed
            && game.paused_until().is_none();
        self.with_urgency(Urgency::Repost)
            .post_board(game, is_unaware.then(|| game.to_move()).as_slice())
    }

    pub fn has_pending_board(self, game: GameId) -> StoreResult<bool> {
        let mut pending = self.tx.pending_notices(game)?.into_iter();
        Ok(pending.any(|notice| matches!(notice, Notice::Board { .. })))
    }

    /// Queues a notice for one player: by DM if they have asked for that.
    pub fn notify(self, game: GameId, user: UserId, notice: &Notice) -> StoreResult {
        let address = self.wants_dms(user)?.then_some(Address::Dm(user));
        self.enqueue(game, address, notice).map(drop)
    }

    /// Queues an edit of something in `channel`.
    pub fn tidy(self, owner: NoticeOwner, channel: ChannelId, notice: &Notice) -> StoreResult {
        let address = Some(Address::Channel(channel));
        self.tx
            .enqueue(owner, address, notice, Urgency::Tidying, self.now.steady)
            .map(drop)
    }

    /// Does a job's `first_batch` at once, unless another job is in its way, and leaves the rest for
    /// later. Returns that rest.
    pub fn begin_job(
        self,
        job: Job,
        first_batch: impl FnOnce() -> StoreResult<Option<Job>>,
    ) -> StoreResult<Option<Job>> {
        let rest = if self.tx.has_job_in_the_way_of(job)? {
            Some(job)
        } else {
            first_batch()?
        };
        if let Some(rest) = rest {
            self.tx.add_job(rest)?;
        }
        Ok(rest)
    }

    /// Has the newest board show a deadline that has moved.
    pub fn refresh_board(self, game: GameId) -> StoreResult {
        self.post(game, &Notice::RefreshBoard)
    }
}

//! A transaction and its moment: all that a change to a game needs, whoever causes it.

use std::cell::RefCell;

use fastrand::Rng;

use crate::app::protocol::FrontEnd;
use crate::app::wording::Words;
use crate::model::{
    Address, Awareness, ChannelId, ClubNotice, GameId, GameNotice, Job, Language, Notice, NoticeId,
    Now, PersonNotice, Personal, PlayingTime, Reminders, ServerId, ServerSettings, StoredGame,
    Tidying, Turns, Urgency, UserId,
};
use crate::store::{StoreResult, Tx};

#[derive(Clone, Copy)]
pub struct Work<'a> {
    pub tx: &'a Tx<'a>,
    pub now: Now,
    pub front_end: FrontEnd,
    /// How soon the posts that it causes should go.
    urgency: Urgency,
    rng: &'a RefCell<Rng>,
}

impl<'a> Work<'a> {
    pub fn new(tx: &'a Tx<'a>, now: Now, front_end: FrontEnd, rng: &'a RefCell<Rng>) -> Self {
        let urgency = Urgency::Live;
        Self {
            tx,
            now,
            front_end,
            urgency,
            rng,
        }
    }

    /// The same transaction, as of an earlier moment.
    pub fn as_of(self, moment: PlayingTime) -> Self {
        let now = self.now.at(moment);
        Self { now, ..self }
    }

    /// A number below `count`.
    pub fn draw_lot(self, count: usize) -> usize {
        self.rng.borrow_mut().usize(..count.max(1))
    }

    pub fn shuffle<T>(self, items: &mut [T]) {
        self.rng.borrow_mut().shuffle(items);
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

    pub fn words(self, language: Language) -> Words {
        let front_end = self.front_end;
        Words {
            language,
            front_end,
        }
    }

    /// The words of a game's public posts: the server's language, or else its challenger's.
    pub fn public_words(self, server: ServerId, challengers: Language) -> StoreResult<Words> {
        let (settings, own_language) = self.tx.server(server)?.unwrap_or_default();
        Ok(self.words(settings.language.or(own_language.unwrap_or(challengers))))
    }

    pub fn wants_dms(self, game: &StoredGame, user: UserId) -> StoreResult<bool> {
        Ok(game.goes_by_dm_to(user) || self.tx.settings(user)?.0.reminders == Reminders::Dm)
    }

    /// Queues a post wherever the game is played.
    pub fn post(self, game: GameId, notice: GameNotice) -> StoreResult {
        self.enqueue(game, None, notice).map(drop)
    }

    /// Without an `address`, the notice goes wherever the game is played when its turn comes.
    pub fn enqueue(
        self,
        game: GameId,
        address: Option<Address>,
        notice: GameNotice,
    ) -> StoreResult<NoticeId> {
        let (server, notice) = (self.tx.server_of(game)?, Notice::Game(game, notice));
        self.tx
            .enqueue(server, address, &notice, self.urgency, self.now.steady)
    }

    /// `to_tell` are those who should hear of it.
    pub fn post_board(self, game: &StoredGame, to_tell: &[UserId]) -> StoreResult {
        self.tell_of_board(game, to_tell, false)
    }

    /// Queues the board, and tells each of `to_tell` in the way that they have chosen.
    pub fn tell_of_board(
        self,
        game: &StoredGame,
        to_tell: &[UserId],
        is_takeback: bool,
    ) -> StoreResult {
        let mut pings = Vec::new();
        let mut by_dm = Vec::new();
        for &user in to_tell {
            let wants_a_dm =
                game.goes_by_dm_to(user) || self.tx.settings(user)?.0.turns == Turns::Dm;
            if wants_a_dm {
                by_dm.push(user);
            } else if !self.can_wait_for_the_digest(game, user)? {
                pings.push(user);
            }
        }
        self.enqueue(game.id, None, GameNotice::board(game, pings, is_takeback))?;
        for to in by_dm {
            let revision = game.revision;
            self.enqueue(
                game.id,
                Some(Address::Dm(to)),
                GameNotice::personal(to, Personal::Turn { revision }),
            )?;
        }
        Ok(())
    }

    /// Whether the player has a daily DM that will come in time for this game.
    pub fn can_wait_for_the_digest(self, game: &StoredGame, user: UserId) -> StoreResult<bool> {
        // A clock that is stopped for now is judged by what is left on it.
        let if_stopped = || self.now.playing + game.clock.left[game.mover()];
        let deadline = game
            .waits_for(user)
            .then(|| game.deadline().unwrap_or_else(if_stopped));
        let digest = self.tx.digest(user)?;
        Ok(digest.is_some_and(|digest| digest.comes_in_time_for(deadline)))
    }

    /// Queues something for a channel of `server`, outside any game.
    pub fn post_on(
        self,
        server: ServerId,
        channel: ChannelId,
        notice: ClubNotice,
    ) -> StoreResult<NoticeId> {
        self.enqueue_for(server, Address::Channel(channel), &Notice::Club(notice))
    }

    /// Queues a notice that belongs to no game.
    pub fn enqueue_for(
        self,
        server: ServerId,
        address: Address,
        notice: &Notice,
    ) -> StoreResult<NoticeId> {
        self.tx
            .enqueue(server, Some(address), notice, self.urgency, self.now.steady)
    }

    /// Posts the board again, unless one is on its way. It pings a player who may not know of it.
    pub fn repost_board(self, game: &StoredGame) -> StoreResult {
        if self.has_pending_board(game.id)? {
            return Ok(());
        }
        let to_tell = match game.clock.awareness {
            Awareness::Unaware { .. } if !game.is_running() => game.user_ids().to_vec(),
            _ if !game.is_running() || game.paused_until().is_some() => Vec::new(),
            Awareness::Confirmed => Vec::new(),
            Awareness::Presumed | Awareness::Unaware { .. } => vec![game.to_move()],
        };
        self.with_urgency(Urgency::Repost)
            .post_board(game, &to_tell)
    }

    pub fn has_pending_board(self, game: GameId) -> StoreResult<bool> {
        Ok(self
            .tx
            .pending_notices(game)?
            .iter()
            .any(Notice::is_a_board))
    }

    /// Queues a notice for one player: by DM if they have asked for that.
    pub fn notify(self, game: &StoredGame, user: UserId, about: Personal) -> StoreResult {
        let address = self.wants_dms(game, user)?.then_some(Address::Dm(user));
        self.enqueue(game.id, address, GameNotice::personal(user, about))
            .map(drop)
    }

    /// Tells a player by DM, once, that they get no game in `channel` because they cannot see it.
    pub fn tell_of_hidden_channel(
        self,
        server: ServerId,
        player: UserId,
        channel: ChannelId,
    ) -> StoreResult {
        if self.tx.hidden_channel(server, player)? == Some(channel) {
            return Ok(());
        }
        self.tx.set_hidden_channel(server, player, Some(channel))?;
        let notice = Notice::Person(player, PersonNotice::CannotSee { channel });
        self.enqueue_for(server, Address::Dm(player), &notice)
            .map(drop)
    }

    /// Queues an edit of something of the game's in `channel`.
    pub fn tidy(self, game: GameId, channel: ChannelId, tidying: Tidying) -> StoreResult {
        let address = Some(Address::Channel(channel));
        self.enqueue(game, address, GameNotice::Tidying(tidying))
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
        self.post(game, GameNotice::Tidying(Tidying::RefreshBoard))
    }
}

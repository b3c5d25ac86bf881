//! Words a game's notice, as things stand when it is sent.

use super::news;
use crate::app::features::play::{board, offers};
use crate::app::lifecycle::{Work, challenge_post, gate};
use crate::app::protocol::{Button, Control, DeliveryAction, Message, Row};
use crate::app::wording::{Words, date_and_time, game_link, mention, player, say, small};
use crate::model::{
    AccessQuery, Address, Awareness, Challenge, Check, Clock, GameId, GameNotice, GamePost,
    NewThread, OfferId, OfferState, Origin, Personal, Queued, Snapshot, StoredGame, Tidying,
    UserId,
};
use crate::rules::Colour;
use crate::store::{StoreError, StoreResult};

pub fn compose(
    work: Work<'_>,
    queued: &Queued,
    game: GameId,
    notice: &GameNotice,
) -> StoreResult<Option<DeliveryAction>> {
    let composer = || Composer::new(work, queued, game);
    match *notice {
        GameNotice::Thread(thread) => composer()?.thread(thread),
        GameNotice::Post(ref post) => composer()?.post(post),
        GameNotice::Tidying(tidying) => match tidying {
            Tidying::RemoveControls { message } => {
                Ok(Some(DeliveryAction::SetControls(message, Vec::new())))
            }
            Tidying::RetireLastPost => Ok(composer()?.retire_last_post()),
            Tidying::RefreshBoard => composer()?.refresh_board(),
            Tidying::RefreshChallenge => composer()?.refresh_challenge(),
            Tidying::RefreshOffer { offer } => composer()?.refresh_offer(offer),
        },
        GameNotice::Check { turn, why } => Ok(composer()?.check(turn, why)),
    }
}

struct Composer<'a> {
    work: Work<'a>,
    queued: &'a Queued,
    game: StoredGame,
    words: Words,
}

impl<'a> Composer<'a> {
    fn new(work: Work<'a>, queued: &'a Queued, game: GameId) -> StoreResult<Self> {
        let game = work.tx.game_to_post(game)?;
        let words = match queued.address {
            Address::Channel(_) => work.public_words(game.server, game.terms.language)?,
            Address::Dm(user) => {
                let (settings, discord_language) = work.tx.settings(user)?;
                Words::of(settings.language.or(discord_language))
            }
        };
        Ok(Self {
            work,
            queued,
            game,
            words,
        })
    }

    fn thread(&self, thread: NewThread) -> StoreResult<Option<DeliveryAction>> {
        let name = self.words.thread_name(&self.game);
        Ok(match thread {
            NewThread::Bare => Some(DeliveryAction::OpenBareThread { name }),
            NewThread::OnThePost => {
                let from = self.challenge()?.and_then(|challenge| challenge.message);
                from.map(|from| DeliveryAction::OpenThread { from, name })
            }
        })
    }

    fn check(&self, turn: u32, why: Check) -> Option<DeliveryAction> {
        let game = &self.game;
        gate::is_wanted(self.work, game, turn, why).then(|| {
            DeliveryAction::LookUp(AccessQuery {
                server: game.server,
                channel: Some(game.venue.channel),
                people: vec![game.to_move()],
            })
        })
    }

    fn challenge(&self) -> StoreResult<Option<Challenge>> {
        let id = self.game.origin.challenge();
        id.map(|id| self.work.tx.known_challenge(id)).transpose()
    }

    fn post(&self, post: &GamePost) -> StoreResult<Option<DeliveryAction>> {
        let Self {
            work,
            words,
            ref game,
            ..
        } = *self;
        let mut pings = post.recipients().to_vec();
        let message = match *post {
            GamePost::Board {
                ref snapshot,
                is_takeback,
                ..
            } => self.board(snapshot, is_takeback)?,
            GamePost::Personal { to, about } => match about {
                Personal::Turn { revision } => self.turn(to, revision)?,
                Personal::Reminder { turn, number } => self.reminder(to, turn, number),
                Personal::Offer { offer } => {
                    // The offer is shown with the board, when its player comes to move.
                    if work.can_wait_for_the_digest(game, to)? {
                        pings.clear();
                    }
                    self.offer(offer)?
                }
                Personal::VacationEnding => self.vacation_ending(to)?,
                // It is not among the DMs that a setting turns off, so it has no such footer.
                Personal::OutOfSight => {
                    return Ok(self
                        .out_of_sight(to)
                        .map(|it| DeliveryAction::post(self.queued, it)));
                }
            },
            GamePost::News { about, .. } => {
                news::text(words, game, about, &pings).map(Message::from)
            }
        };
        let message = message.map(|message| self.addressed(message, pings));
        Ok(message.map(|message| DeliveryAction::post(self.queued, message)))
    }

    /// Adds the pings, and in a DM says which game the message is about.
    fn addressed(&self, mut message: Message, pings: Vec<UserId>) -> Message {
        let Self {
            queued,
            words,
            ref game,
            ..
        } = *self;
        let (pings, footer) = match queued.address {
            Address::Dm(user) => {
                let opponent = game.colour_of(user).map(|mine| player(game, !mine));
                let footer = say!(
                    words,
                    "dm-footer",
                    game = game_link(words, game),
                    opponent = opponent.unwrap_or_default()
                );
                (vec![user], Some(footer))
            }
            Address::Channel(_) => (pings, queued.is_fallback.then(|| say!(words, "dm-closed"))),
        };
        if let Some(footer) = footer {
            message.text = format!("{}\n{}", message.text, small(&footer));
        }
        message.pinging(pings)
    }

    fn board(&self, snapshot: &Snapshot, is_takeback: bool) -> StoreResult<Option<Message>> {
        let Self { work, words, .. } = *self;
        let is_current = snapshot.revision == self.game.revision;
        let mut then = snapshot.restore(self.game.clone()).ok_or_else(|| {
            StoreError::InvalidRow(format!("notice {} makes no sense", self.queued.id))
        })?;
        // A clock that waits for this very post starts when it lands.
        then.give_back_the_wait(work.now.playing);
        if then.clock.out_of_reach_since.is_none() || matches!(self.queued.address, Address::Dm(_))
        {
            then.clock.awareness = Awareness::Presumed;
        }
        then.set_clock_going(work.now.playing);
        let mut message = board::post(self.readers(&then)?, &then, is_current.then_some(work.now));
        if let Address::Dm(_) = self.queued.address {
            if !is_current {
                return Ok(None);
            }
            // A rematch is offered in the game's own channel.
            message.rows.retain(|_| then.is_running());
        }

        message.is_silent = matches!(then.origin, Origin::League { .. })
            && then.revision == 0
            && then.awaits_its_first_post();
        if is_takeback {
            let news = [say!(words, "taken-back"), say!(words, "plans-gone")];
            message = message.headed(news.join(" "));
        }
        Ok(Some(message))
    }

    fn readers(&self, game: &StoredGame) -> StoreResult<board::Readers> {
        let tx = self.work.tx;
        let bottom = match self.queued.address {
            Address::Channel(_) => Colour::Red,
            Address::Dm(user) => tx.settings(user)?.0.view.bottom(game.colour_of(user)),
        };
        Ok(board::Readers {
            words: self.words,
            bottom,
            is_mover_new: !tx.has_done_lesson(game.to_move())?,
        })
    }

    fn retire_last_post(&self) -> Option<DeliveryAction> {
        let rows = vec![Row::Buttons(self.words.hindsight_buttons(&self.game))];
        Some(DeliveryAction::SetControls(
            self.game.current_post()?.message,
            rows,
        ))
    }

    fn reminder(&self, to: UserId, turn: u32, number: u8) -> Option<Message> {
        let Self {
            work,
            words,
            ref game,
            ..
        } = *self;
        let is_latest = turn == game.turns && number == game.clock.reminded;
        if !is_latest || !game.waits_for(to) || game.clock.is_player_unaware() {
            return None;
        }
        let player = mention(game.player(game.mover()));
        let opening = match number {
            1 => say!(words, "reminder-first", player = player, game = game.id.0),
            _ => say!(words, "reminder-last", player = player, game = game.id.0),
        };
        let clock = words
            .clock(game, work.now)
            .unwrap_or_else(|| words.idle_limit(game, work.now));
        Some(Message::from_lines([opening, clock]).with_buttons([words.move_button(game)]))
    }

    fn vacation_ending(&self, to: UserId) -> StoreResult<Option<Message>> {
        let Work { tx, now, .. } = self.work;
        let Some(vacation) = tx.vacation(to)? else {
            return Ok(None);
        };
        let player = mention(&tx.known_player(to, self.game.server)?);
        let until = date_and_time(now.at(vacation.finish).wall);
        let text = say!(
            self.words,
            "vacation-ending",
            player = player,
            until = until
        );
        Ok(Some(text.into()))
    }

    fn out_of_sight(&self, to: UserId) -> Option<Message> {
        let Self {
            words, ref game, ..
        } = *self;
        let own = game.colour_of(to).filter(|_| game.is_running())?;
        let time = words.span(Clock::LONGEST_OUT_OF_REACH);
        let text = match (game.has_left[own], game.clock.out_of_reach_since) {
            (true, _) => say!(words, "out-of-sight-left"),
            (false, Some(_)) => say!(words, "out-of-sight", time = time),
            (false, None) => say!(words, "out-of-sight-closed"),
        };
        let take = Button::new(say!(words, "button-by-dm"), Control::BoardsByDm(game.id));
        Some(Message::from_lines([words.title(game), text]).with_buttons([take.primary()]))
    }

    fn offer(&self, id: OfferId) -> StoreResult<Option<Message>> {
        let offer = self.work.tx.offer(id)?;
        let open = offer.filter(|offer| offer.state == OfferState::Open);
        let Some(offer) = open else {
            return Ok(None);
        };
        Ok(Some(offers::post(self.words, &self.game, &offer)))
    }

    /// The thread has the board already, so there a line is enough.
    fn turn(&self, to: UserId, revision: u32) -> StoreResult<Option<Message>> {
        let Self {
            words, ref game, ..
        } = *self;
        let Some(colour) = game.colour_of(to).filter(|_| revision == game.revision) else {
            return Ok(None);
        };
        if let Address::Dm(_) = self.queued.address {
            return self.board(&Snapshot::of(game), false);
        }
        let player = player(game, colour);
        Ok(Some(if game.waits_for(to) {
            Message::from(say!(words, "your-turn", player = player))
                .with_buttons([words.move_button(game)])
        } else {
            say!(words, "turn-news", player = player, game = game.id.0).into()
        }))
    }

    /// Of several refreshes that wait, only the last is sent.
    fn refresh_board(&self) -> StoreResult<Option<DeliveryAction>> {
        let Self {
            work,
            queued,
            ref game,
            ..
        } = *self;
        let pending = work.tx.pending_notices(game.id)?;
        let refreshes = pending.iter().filter(|&notice| *notice == queued.notice);
        if refreshes.count() > 1 || !game.is_running() {
            return Ok(None);
        }
        let board = board::post(self.readers(game)?, game, Some(work.now));
        Ok(game
            .current_post()
            .map(|post| DeliveryAction::Edit(post.message, board)))
    }

    fn refresh_challenge(&self) -> StoreResult<Option<DeliveryAction>> {
        let Some(challenge) = self.challenge()? else {
            return Ok(None);
        };
        let post = challenge_post::compose(self.work, &challenge)?;
        Ok(challenge.message.map(|id| DeliveryAction::Edit(id, post)))
    }

    fn refresh_offer(&self, id: OfferId) -> StoreResult<Option<DeliveryAction>> {
        Ok(self.work.tx.offer(id)?.and_then(|offer| {
            let text = offers::post(self.words, &self.game, &offer);
            Some(DeliveryAction::Edit(offer.post?.message, text))
        }))
    }
}

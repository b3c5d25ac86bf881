//! Holds the games and the posts against a ledger that knows nothing of the database.

use std::collections::{BTreeMap, BTreeSet};

use super::{SERVER, Simulation};
use crate::app::protocol::{Drawing, Message};
use crate::model::{
    ClubNotice, GameId, GameNotice, GamePost, GameRevision, MessageId, Notice, UserId,
};
use crate::rules::{Move, Square};
use crate::store::Progress;

#[derive(Default)]
pub struct Ledger {
    /// The position that is being voted on.
    open: Option<GameRevision>,
    votes: BTreeMap<UserId, Move>,
    /// The moves that have votes, in the order in which they were proposed.
    proposed: Vec<Move>,
    /// How many turns each has sat out.
    pub followers: BTreeMap<UserId, u32>,
    pub puzzle_days: Vec<u32>,
    /// The last day on which somebody solved a puzzle.
    pub solved_on: u32,
    pub may_be_named: BTreeSet<(u32, String)>,
    boards: BTreeSet<(GameId, u32)>,
    checked_deliveries: usize,
    checked_messages: usize,
}

impl Ledger {
    pub fn vote(&mut self, at: GameRevision, voter: UserId, mv: Option<Move>) {
        assert_eq!(
            *self.open.get_or_insert(at),
            at,
            "a move was played without a vote"
        );
        match mv {
            Some(mv) => self.votes.insert(voter, mv),
            None => self.votes.remove(&voter),
        };
        self.proposed
            .extend(mv.filter(|mv| !self.proposed.contains(mv)));
        self.proposed
            .retain(|mv| self.votes.values().any(|it| it == mv));
    }

    pub fn forget(&mut self, player: UserId) {
        if let Some(at) = self.open {
            self.vote(at, player, None);
        }
        self.followers.remove(&player);
    }

    pub fn unsolved_posts(&self) -> usize {
        self.puzzle_days
            .iter()
            .filter(|&&day| day > self.solved_on)
            .count()
    }

    fn votes_for(&self, mv: Move) -> usize {
        self.votes.values().filter(|&&it| it == mv).count()
    }
}

impl Simulation {
    pub(super) fn check(&mut self) {
        self.check_the_move();
        while let Some(queued) = self
            .script
            .world
            .delivered
            .get(self.ledger.checked_deliveries)
        {
            let notice = queued.notice.clone();
            self.ledger.checked_deliveries += 1;
            let post = self.next_post();
            assert!(
                post.pings
                    .iter()
                    .all(|it| self.ledger.followers.contains_key(it))
            );
            if !post.pings.is_empty() {
                self.count("ping");
            }
            match notice {
                Notice::Club(ClubNotice::Puzzle { day }) => self.check_puzzle(day, &post),
                Notice::Game(game, GameNotice::Post(GamePost::Board { snapshot, .. })) => {
                    self.check_board(game, snapshot.revision, &post)
                }
                _ => {}
            }
        }
    }

    /// The members only peek, so every later message is the outbox's.
    fn next_post(&mut self) -> Message {
        let world = &self.script.world;
        let ids = (self.ledger.checked_messages as u64..).map(MessageId);
        let id = ids.into_iter().find(|&id| world.is_a_notice(id)).unwrap();
        self.ledger.checked_messages = id.0 as usize + 1;
        world.posted(id).message.clone()
    }

    fn check_the_move(&mut self) {
        let Some(at) = self.ledger.open else { return };
        let game = self.read(|tx| tx.known_game(at.game));
        let Some(&played) = game.state.moves().get(at.revision as usize) else {
            assert_eq!(game.voting.voters as usize, self.ledger.votes.len());
            assert!(game.deadline().is_none() || !self.ledger.votes.is_empty());
            return;
        };
        let ledger = &self.ledger;
        let most = ledger.proposed.iter().map(|&mv| ledger.votes_for(mv)).max();
        let mut best = ledger.proposed.clone();
        best.retain(|&mv| Some(ledger.votes_for(mv)) == most);
        assert_eq!(best.first(), Some(&played));
        assert_eq!(self.read(|tx| tx.candidates(at))[0].mv, played);
        // Whatever else the server has played since then was forced.
        for (index, mover) in game
            .state
            .movers()
            .enumerate()
            .skip(at.revision as usize + 1)
        {
            if game.sides[mover].level().is_none() {
                assert_eq!(game.after(index).unwrap().legal_moves().len(), 1);
                self.count("forced move");
            }
        }
        for (has_happened, name) in [
            (best.len() > 1, "tie"),
            (played.to == Square::ANZEN, "extra move"),
        ] {
            if has_happened {
                self.count(name);
            }
        }
        let ledger = &mut self.ledger;
        ledger.followers.retain(|follower, sat_out| {
            *sat_out = if ledger.votes.contains_key(follower) {
                0
            } else {
                *sat_out + 1
            };
            *sat_out < 3
        });
        ledger.open = None;
        ledger.votes.clear();
        ledger.proposed.clear();
    }

    fn check_board(&mut self, game: GameId, revision: u32, post: &Message) {
        assert!(
            self.ledger.boards.insert((game, revision)),
            "a board is doubled"
        );
        if post
            .picture
            .as_ref()
            .is_some_and(|it| matches!(it.drawing, Drawing::Animation(_)))
        {
            self.count("game");
            let finished = self.read(|tx| tx.summaries_on(SERVER, Progress::Finished, u32::MAX));
            assert!(
                finished.iter().all(|it| it.can_count),
                "a game has timed out"
            );
        }
    }

    fn check_puzzle(&mut self, day: u32, post: &Message) {
        let ledger = &mut self.ledger;
        let previous = ledger.puzzle_days.last().copied().unwrap_or(0);
        assert!(previous < day && post.pings.is_empty());
        let text = post.markdown();
        let is_a_name = |word: &&str| {
            word.strip_prefix('p')
                .is_some_and(|it| it.parse::<u32>().is_ok())
        };
        for name in text.split([' ', ',', '\n']).filter(is_a_name) {
            assert!(ledger.may_be_named.contains(&(previous, name.to_owned())));
        }
        ledger.puzzle_days.push(day);
        assert!(ledger.unsolved_posts() <= 3);
        self.count("puzzle post");
    }
}

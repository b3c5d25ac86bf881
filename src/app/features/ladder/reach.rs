//! Whom the asker may challenge.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::ladder;
use crate::app::wording::{countdown, date_and_time, say};
use crate::model::{Ladder, ServerId, UserId};
use crate::store::LadderGame;

/// The ladder as it stands, seen from the asker's place.
pub struct Reach<'a> {
    cx: &'a Context<'a>,
    pub server: ServerId,
    pub ladder: Ladder,
    pub games: Vec<LadderGame>,
    pub away: Vec<UserId>,
    /// Those above the asker who are near enough, from the top.
    pub near: Vec<UserId>,
    blockers: Vec<UserId>,
    blocked: Vec<UserId>,
}

impl<'a> Reach<'a> {
    pub fn of(cx: &'a Context<'a>) -> HandlerResult<Self> {
        let server = cx.server()?.id;
        let mut reach = Self {
            cx,
            server,
            ladder: cx.tx.ladder(server)?,
            games: ladder::recent_games(cx.work(), server)?,
            away: cx.tx.absent_from_ladder(server)?,
            near: Vec::new(),
            blockers: cx.tx.blockers_of(cx.me)?,
            blocked: cx.tx.blocked_by(cx.me)?,
        };
        // The asker's own blocks must not be a way to reach further.
        let is_skipped = |it| reach.is_unavailable(it) && !reach.blocked.contains(&it);
        reach.near = reach.ladder.within_reach_of(cx.me, is_skipped).to_vec();
        Ok(reach)
    }

    /// A block has the same effects as a full hand of defences, so that it cannot be told from one.
    fn is_unavailable(&self, defender: UserId) -> bool {
        let defences = self
            .games_at_stake()
            .filter(|game| game.defender == defender);
        defences.count() >= Ladder::GAMES_A_SIDE
            || self.away.contains(&defender)
            || self.blockers.contains(&defender)
    }

    /// The latest game that keeps the asker and `other` apart.
    pub fn last_game_with(&self, other: UserId) -> Option<&LadderGame> {
        let between_them = self
            .games
            .iter()
            .filter(|game| game.has_player(self.cx.me) && game.has_player(other));
        between_them.max_by_key(|game| game.id)
    }

    pub fn games_at_stake(&self) -> impl Iterator<Item = &LadderGame> {
        self.games.iter().filter(|game| game.is_at_stake())
    }

    /// Why the asker may challenge nobody at all.
    pub fn own_obstacle(&self) -> Option<String> {
        let Context { words, me, .. } = *self.cx;
        let challenges = self.games_at_stake().filter(|game| game.challenger == me);
        match self.ladder.place_of(me) {
            None => Some(say!(words, "ladder-not-on")),
            Some(1) => Some(say!(words, "ladder-at-the-top")),
            _ if self.away.contains(&me) => Some(say!(words, "pairing-on-vacation")),
            _ if challenges.count() >= Ladder::GAMES_A_SIDE => Some(say!(
                words,
                "ladder-enough-challenges",
                most = Ladder::GAMES_A_SIDE
            )),
            _ => None,
        }
    }

    /// Why the asker may not challenge `defender`.
    pub fn obstacle(&self, defender: UserId) -> HandlerResult<Option<String>> {
        let Context { words, tx, .. } = *self.cx;
        if !self.near.contains(&defender) {
            return Ok(Some(say!(words, "ladder-out-of-reach")));
        }
        let player = || self.cx.mention(defender, self.server);
        if let Some(last) = self.last_game_with(defender) {
            return Ok(Some(match last.ended_at {
                None => say!(words, "ladder-already-playing", player = player()?),
                Some(ended_at) => {
                    let from = ended_at + Ladder::TIME_BETWEEN_GAMES;
                    say!(
                        words,
                        "ladder-too-soon",
                        player = player()?,
                        when = countdown(from),
                        date = date_and_time(from)
                    )
                }
            }));
        }
        if tx.has_left(self.server, defender)? {
            return Ok(Some(say!(words, "player-has-left", player = player()?)));
        }
        if self.is_unavailable(defender) || self.blocked.contains(&defender) {
            return Ok(Some(say!(words, "challenge-unwelcome", player = player()?)));
        }
        Ok(None)
    }
}

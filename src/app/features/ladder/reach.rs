//! Whom the asker may challenge.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::ladder;
use crate::app::wording::{countdown, say};
use crate::model::{Ladder, ServerId, UserId};
use crate::store::LadderGame;

/// The ladder as it stands, seen from the asker's place.
pub struct Reach<'a> {
    cx: &'a Context<'a>,
    pub server: ServerId,
    pub ladder: Ladder,
    pub games: Vec<LadderGame>,
    pub away: Vec<UserId>,
}

impl<'a> Reach<'a> {
    pub fn of(cx: &'a Context<'a>) -> HandlerResult<Self> {
        let server = cx.server()?.id;
        Ok(Self {
            cx,
            server,
            ladder: cx.tx.ladder(server)?,
            games: ladder::recent_games(cx.work(), server)?,
            away: cx.tx.absent_from_ladder(server)?,
        })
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

    /// Why the asker may not challenge `defender`. A block reads like a full hand of defences, so
    /// that it cannot be told from the words.
    pub fn obstacle(&self, defender: UserId) -> HandlerResult<Option<String>> {
        let Context { words, me, tx, .. } = *self.cx;
        if !self.ladder.within_reach_of(me).contains(&defender) {
            return Ok(Some(say!(words, "ladder-out-of-reach")));
        }
        let player = || self.cx.mention(defender, self.server);
        let between_them = self
            .games
            .iter()
            .filter(|game| game.has_player(me) && game.has_player(defender));
        if let Some(last) = between_them.max_by_key(|game| game.id) {
            return Ok(Some(match last.ended_at {
                None => say!(words, "ladder-already-playing", player = player()?),
                Some(ended_at) => {
                    let when = countdown(ended_at + Ladder::TIME_BETWEEN_GAMES);
                    say!(words, "ladder-too-soon", player = player()?, when = when)
                }
            }));
        }
        if tx.has_left(self.server, defender)? {
            return Ok(Some(say!(words, "player-has-left", player = player()?)));
        }
        let defences = self
            .games_at_stake()
            .filter(|game| game.defender == defender);
        if defences.count() >= Ladder::GAMES_A_SIDE
            || self.away.contains(&defender)
            || tx.has_blocked(defender, me)?
            || tx.has_blocked(me, defender)?
        {
            return Ok(Some(say!(words, "challenge-unwelcome", player = player()?)));
        }
        Ok(None)
    }
}

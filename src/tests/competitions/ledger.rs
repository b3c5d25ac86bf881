//! What must be true of the league and the ladder. It is told only who was paired, how each game
//! ended and who left, and applies the rules by itself.

use std::collections::BTreeMap;

use super::scoring::{Scores, with_fractions};
use crate::model::{Ending, GameId, PlayingTime, SeasonId, UserId};
use crate::rules::Colour;

#[derive(Default)]
pub struct Ledger {
    pub seasons: Vec<PlayedSeason>,
    /// Its players, from the top.
    pub ladder: Vec<UserId>,
    /// The challenger and the defender of each ladder game that can still change a place.
    pub at_stake: BTreeMap<GameId, [UserId; 2]>,
    /// How many people must have been told that they are out of the league.
    pub withdrawals_told: usize,
    pub ladder_timeouts: usize,
    pub idlers: usize,
    pub once_banned: Vec<UserId>,
}

pub struct PlayedSeason {
    pub id: SeasonId,
    pub began: PlayingTime,
    pub divisions: Vec<Division>,
}

pub struct Division {
    /// The best seed comes first.
    pub seats: Vec<Seat>,
    pub games: BTreeMap<GameId, Pairing>,
}

#[derive(Default)]
pub struct Seat {
    /// There is none once they have deleted their data.
    pub player: Option<UserId>,
    pub has_withdrawn: bool,
    pub is_struck: bool,
    pub was_absent: bool,
    pub has_moved: bool,
}

#[derive(Default)]
pub struct Pairing {
    /// Red's seat, then Black's.
    pub seats: [usize; 2],
    /// What each side scores. There is none while the table waits for the game.
    pub points: Option<[f64; 2]>,
    pub absentee: Option<usize>,
    pub is_dropped: bool,
    /// How it ended after it was dropped.
    pub later_ending: Option<Ending>,
    pub is_annulled: bool,
}

/// One line of a table.
pub struct Line {
    pub player: Option<UserId>,
    pub has_withdrawn: bool,
    pub has_moved: bool,
    pub place: usize,
    pub points: String,
    pub sonneborn_berger: String,
}

impl Ledger {
    fn divisions(&mut self) -> impl Iterator<Item = &mut Division> {
        self.seasons.iter_mut().flat_map(|it| &mut it.divisions)
    }

    /// `players` are Red and Black.
    pub fn note_ending(&mut self, game: GameId, players: [UserId; 2], ending: Ending) {
        let withdrawals = self.divisions().map(|it| it.note_ending(game, ending));
        self.withdrawals_told += withdrawals.filter(|&withdrew| withdrew).count();
        let (Some(_), Some(winner)) = (self.at_stake.remove(&game), ending.winner()) else {
            return;
        };
        let [winner, loser] = [winner, !winner].map(|colour| players[colour as usize]);
        let place = |player| self.ladder.iter().position(|&it| it == player).unwrap();
        let (from, to) = (place(winner), place(loser));
        if from > to {
            self.ladder.remove(from);
            self.ladder.insert(to, winner);
        }
        if is_on_time(ending) {
            self.ladder_timeouts += 1;
            self.leave_ladder(loser);
        }
    }

    pub fn note_move(&mut self, game: GameId, player: UserId) {
        let running = self.seasons.iter_mut().filter(|it| !it.is_over());
        let divisions = running
            .flat_map(|it| &mut it.divisions)
            .filter(|it| it.games.contains_key(&game));
        for seat in divisions.flat_map(|it| &mut it.seats) {
            seat.has_moved |= seat.player == Some(player);
        }
    }

    /// Tells whether that has reinstated a player.
    pub fn annul(&mut self, game: GameId, banned: &[UserId]) -> bool {
        let mut has_reinstated = false;
        for season in &mut self.seasons {
            let is_over = season.is_over();
            for division in &mut season.divisions {
                let Some(pairing) = division.games.get_mut(&game) else {
                    continue;
                };
                pairing.is_annulled = true;
                if !pairing.is_dropped {
                    pairing.points = Some([0.0; 2]);
                    pairing.absentee = None;
                }
                for seat in pairing.seats {
                    let Seat {
                        player, was_absent, ..
                    } = division.seats[seat];
                    let absences = division
                        .games
                        .values()
                        .filter(|it| it.absentee == Some(seat));
                    if was_absent
                        && absences.count() < 2
                        && player.is_some_and(|it| !banned.contains(&it))
                    {
                        division.reinstate(seat, is_over);
                        has_reinstated = true;
                    }
                }
            }
        }
        has_reinstated
    }

    /// Tells whether the player was taking part.
    pub fn leave_league(&mut self, player: UserId) -> bool {
        let Some(season) = self.seasons.last_mut().filter(|it| !it.is_over()) else {
            return false;
        };
        let is_theirs = |seat: &Seat| seat.player == Some(player) && !seat.has_withdrawn;
        season.divisions.iter_mut().any(|division| {
            let seat = division.seats.iter().position(is_theirs);
            seat.inspect(|&seat| division.withdraw(seat)).is_some()
        })
    }

    pub fn leave_ladder(&mut self, player: UserId) {
        self.ladder.retain(|&other| other != player);
        self.at_stake.retain(|_, pair| !pair.contains(&player));
    }

    pub fn forget(&mut self, player: UserId) {
        for seat in self.divisions().flat_map(|division| &mut division.seats) {
            seat.player.take_if(|it| *it == player);
        }
    }
}

impl PlayedSeason {
    pub fn is_over(&self) -> bool {
        let mut games = self.divisions.iter().flat_map(|it| it.games.values());
        games.all(|game| game.points.is_some())
    }
}

impl Division {
    /// Tells whether it has withdrawn a player.
    fn note_ending(&mut self, game: GameId, ending: Ending) -> bool {
        let Some(pairing) = self.games.get_mut(&game) else {
            return false;
        };
        if pairing.is_dropped {
            pairing.later_ending = Some(ending);
            return false;
        }
        let (points, loser) = match ending.winner() {
            Some(Colour::Red) => ([1.0, 0.0], Some(pairing.seats[1])),
            Some(Colour::Black) => ([0.0, 1.0], Some(pairing.seats[0])),
            None => ([0.5, 0.5], None),
        };
        pairing.points = Some(points);
        pairing.absentee = loser.filter(|_| is_on_time(ending));
        let Some(seat) = pairing.absentee else {
            return false;
        };
        let absences = self.listed_games().filter(|it| it.absentee == Some(seat));
        let has_vanished = absences.count() >= 2;
        if has_vanished {
            self.withdraw(seat);
            self.seats[seat].was_absent = true;
        }
        has_vanished
    }

    fn reinstate(&mut self, seat: usize, is_over: bool) {
        let Seat {
            player, has_moved, ..
        } = self.seats[seat];
        self.seats[seat] = Seat {
            player,
            has_moved,
            ..Seat::default()
        };
        let mut ended = Vec::new();
        for (&id, game) in self
            .games
            .iter_mut()
            .filter(|(_, it)| it.is_dropped && it.seats.contains(&seat))
        {
            let is_opponent_out = game.seats.iter().any(|&it| self.seats[it].has_withdrawn);
            game.points = Some(
                game.seats
                    .map(|it| f64::from(is_opponent_out && it == seat)),
            );
            match game.later_ending {
                _ if is_opponent_out || game.is_annulled => {}
                None if !is_over => (game.is_dropped, game.points) = (false, None),
                Some(ending) if !is_on_time(ending) => {
                    game.is_dropped = false;
                    ended.push((id, ending));
                }
                _ => {}
            }
        }
        for (id, ending) in ended {
            self.note_ending(id, ending);
        }
    }

    fn withdraw(&mut self, seat: usize) {
        let own = || self.listed_games().filter(|it| it.seats.contains(&seat));
        let finished = own().filter(|game| game.points.is_some()).count();
        let is_struck = finished == 0 || finished * 2 < own().count();
        for game in self.games.values_mut() {
            if game.seats.contains(&seat) && game.points.is_none() {
                game.points = Some(game.seats.map(|it| f64::from(it != seat)));
                game.is_dropped = true;
            }
        }
        self.seats[seat].has_withdrawn = true;
        self.seats[seat].is_struck = is_struck;
    }

    fn listed_games(&self) -> impl Iterator<Item = &Pairing> {
        let is_listed = |game: &&Pairing| game.seats.iter().all(|&it| !self.seats[it].is_struck);
        self.games.values().filter(is_listed)
    }

    pub fn table(&self) -> Vec<Line> {
        let listed = Vec::from_iter((0..self.seats.len()).filter(|&it| !self.seats[it].is_struck));
        let mut scores = Scores(vec![vec![0.0; listed.len()]; listed.len()]);
        for game in self.listed_games() {
            let [red, black] = game.seats.map(|it| listed.binary_search(&it).unwrap());
            let is_attended = game.seats.iter().any(|&it| self.seats[it].has_moved);
            let [reds, blacks] = game.points.filter(|_| is_attended).unwrap_or_default();
            scores.0[red][black] += reds;
            scores.0[black][red] += blacks;
        }
        let line = |(index, &seat): (usize, &usize)| Line {
            player: self.seats[seat].player,
            has_withdrawn: self.seats[seat].has_withdrawn,
            has_moved: self.seats[seat].has_moved,
            place: scores.place(index),
            points: with_fractions(scores.points(index)),
            sonneborn_berger: with_fractions(scores.sonneborn_berger(index)),
        };
        let mut lines = Vec::from_iter(listed.iter().enumerate().map(line));
        lines.sort_by_key(|line| line.place);
        lines
    }
}

fn is_on_time(ending: Ending) -> bool {
    matches!(ending, Ending::Timeout { .. } | Ending::Forfeit { .. })
}

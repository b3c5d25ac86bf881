//! A division's table, worked out from its games.

use strum::{Display, EnumString};

use super::places::{Points, places};
use crate::model::{Ending, GameId, UserId};
use crate::rules::Colour;
use crate::rules::colour::ByColour;

/// Somebody who was in a season when it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub player: UserId,
    /// The best seed is 0. Games name their players by seed, which outlasts a player's deletion.
    pub seed: usize,
    /// The top division is 1.
    pub division: u32,
    pub withdrawal: Option<Withdrawal>,
    /// Whether they were withdrawn for running out of time.
    pub was_absent: bool,
    /// Whether they have made a move in any game of the season.
    pub has_moved: bool,
}

impl Entrant {
    pub fn new(player: UserId, seed: usize, division: u32) -> Self {
        Self {
            player,
            seed,
            division,
            withdrawal: None,
            was_absent: false,
            has_moved: false,
        }
    }
}

/// What became of the results of a player who has withdrawn. It is settled when they withdraw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Withdrawal {
    /// None of their games counts.
    Struck,
    /// Their finished games stand, and they forfeit the rest.
    Forfeiting,
}

#[derive(Clone, Copy, Debug)]
pub struct LeagueGame {
    pub id: GameId,
    pub seeds: ByColour<usize>,
    pub ending: Option<Ending>,
    pub is_annulled: bool,
    /// Whether what happens on its board no longer matters to the table.
    pub is_dropped: bool,
    /// The side that withdrew while it was running, and so loses it in the table.
    pub forfeited_by: Option<Colour>,
    /// Whether either of its players has moved in any game of the season.
    pub is_attended: bool,
}

/// A game in the table, as one of its players sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Running,
    Won,
    Drawn,
    Lost,
    WonByForfeit,
    LostByForfeit,
    /// It was aborted or annulled, and gives nobody a point.
    Void,
}

impl Mark {
    pub fn half_points(self) -> u32 {
        match self {
            Self::Won | Self::WonByForfeit => 2,
            Self::Drawn => 1,
            Self::Running | Self::Lost | Self::LostByForfeit | Self::Void => 0,
        }
    }

    /// These read the same in every language.
    pub fn sign(self) -> char {
        match self {
            Self::Running => '·',
            Self::Won => '1',
            Self::Drawn => '½',
            Self::Lost => '0',
            Self::WonByForfeit => '+',
            Self::LostByForfeit => '–',
            Self::Void => '×',
        }
    }
}

impl LeagueGame {
    pub fn colour_of(&self, seed: usize) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&it| self.seeds[it] == seed)
    }

    /// Whether this side has run out of time in it, and that counts.
    pub fn is_an_absence_of(&self, colour: Colour) -> bool {
        let absentee = self.ending.and_then(Ending::out_of_time);
        absentee == Some(colour) && !self.is_dropped && !self.is_annulled
    }

    pub fn mark(&self, colour: Colour) -> Mark {
        let forfeit_by = |loser: Colour| {
            if loser == colour {
                Mark::LostByForfeit
            } else {
                Mark::WonByForfeit
            }
        };
        match (self.forfeited_by, self.ending) {
            (Some(_), _) if !self.is_attended => Mark::LostByForfeit,
            (Some(loser), _) => forfeit_by(loser),
            _ if self.is_dropped || self.is_annulled => Mark::Void,
            (None, None) => Mark::Running,
            (None, Some(Ending::Aborted(_))) => Mark::Void,
            (None, Some(ending))
                if !self.is_attended && !matches!(ending, Ending::Ruling { .. }) =>
            {
                Mark::LostByForfeit
            }
            (None, Some(Ending::Forfeit { winner })) => forfeit_by(!winner),
            (None, Some(ending)) => match ending.winner() {
                Some(winner) if winner == colour => Mark::Won,
                Some(_) => Mark::Lost,
                None => Mark::Drawn,
            },
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TableRow {
    pub entrant: Entrant,
    pub place: usize,
    pub points: Points,
    pub sonneborn_berger: Points,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub division: u32,
    /// They are in the order of their places. The better seed comes first in a shared place.
    pub rows: Vec<TableRow>,
    pub struck: Vec<Entrant>,
    /// The games of those who have been struck are left out.
    games: Vec<LeagueGame>,
}

impl Table {
    /// This many forfeits or timeouts withdraw a player.
    pub const ABSENCES_TO_WITHDRAW: usize = 2;

    pub fn new(division: u32, entrants: Vec<Entrant>, mut games: Vec<LeagueGame>) -> Self {
        let is_struck = |entrant: &Entrant| entrant.withdrawal == Some(Withdrawal::Struck);
        let (struck, listed): (Vec<_>, Vec<_>) = entrants.into_iter().partition(is_struck);
        games.retain(|game| struck.iter().all(|it| game.colour_of(it.seed).is_none()));
        let mut table = Self {
            division,
            rows: Vec::new(),
            struck,
            games,
        };
        let halves_of = |one: &Entrant| {
            let against = |other| table.marks(one, other).map(Mark::half_points).sum();
            listed.iter().map(against).collect()
        };
        let placings = places(&Vec::from_iter(listed.iter().map(halves_of)));
        for (entrant, placing) in listed.into_iter().zip(placings) {
            table.rows.push(TableRow {
                entrant,
                place: placing.place,
                points: placing.points,
                sonneborn_berger: placing.sonneborn_berger,
            });
        }
        table.rows.sort_by_key(|row| (row.place, row.entrant.seed));
        table
    }

    /// How many began the season in it.
    pub fn size(&self) -> usize {
        self.rows.len() + self.struck.len()
    }

    /// Those who have not withdrawn, in order.
    pub fn remaining(&self) -> impl DoubleEndedIterator<Item = &TableRow> {
        let rows = self.rows.iter();
        rows.filter(|row| row.entrant.withdrawal.is_none())
    }

    /// Those of them who have moved. Nobody else wins, goes up or is carried over.
    pub fn contenders(&self) -> impl Iterator<Item = &TableRow> {
        self.remaining().filter(|row| row.entrant.has_moved)
    }

    /// The best placed of those. Nobody wins without a point.
    pub fn winners(&self) -> Vec<UserId> {
        let best = self.contenders().next().map(|row| row.place);
        let wins = |row: &&TableRow| Some(row.place) == best && row.points > Points::default();
        let winners = self.contenders().filter(wins);
        winners.map(|row| row.entrant.player).collect()
    }

    /// The games of `one` against `other`, as `one` sees them.
    pub fn marks(&self, one: &Entrant, other: &Entrant) -> impl Iterator<Item = Mark> {
        self.games_of(one)
            .filter(|(game, colour)| game.seeds[!*colour] == other.seed)
            .map(|(game, colour)| game.mark(colour))
    }

    /// The entrant's games, with their colour in each.
    pub fn games_of(&self, entrant: &Entrant) -> impl Iterator<Item = (&LeagueGame, Colour)> {
        let games = self.games.iter();
        games.filter_map(|game| Some((game, game.colour_of(entrant.seed)?)))
    }

    /// How many of its games are settled, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        let is_settled = |game: &&LeagueGame| game.mark(Colour::Red) != Mark::Running;
        (
            self.games.iter().filter(is_settled).count(),
            self.games.len(),
        )
    }

    /// Whether the entrant has run out of time too often, in games that count.
    pub fn has_vanished(&self, entrant: &Entrant) -> bool {
        let games = self.games_of(entrant);
        let absences = games.filter(|(game, colour)| game.is_an_absence_of(*colour));
        absences.count() >= Self::ABSENCES_TO_WITHDRAW
    }

    /// What would become of the entrant's results if they withdrew now.
    pub fn withdrawal_of(&self, entrant: &Entrant) -> Withdrawal {
        let marks = Vec::from_iter(self.games_of(entrant).map(|(game, it)| game.mark(it)));
        let finished = marks.iter().filter(|&&mark| mark != Mark::Running).count();
        if finished == 0 || 2 * finished < marks.len() {
            Withdrawal::Struck
        } else {
            Withdrawal::Forfeiting
        }
    }
}

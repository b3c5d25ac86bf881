//! A game against the computer, and how far a player has come against its twelve opponents.

use strum::{Display, EnumString};

use super::StoredGame;
use crate::engine::Level;
use crate::rules::{Colour, Game};

#[derive(Clone, Debug)]
pub struct PracticeGame {
    pub game: StoredGame,
    /// The person plays this colour.
    pub colour: Colour,
    pub level: Level,
    pub help: Help,
}

/// Whether a win would count as the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Help {
    None,
    /// The coach has stopped a move in this position. That is help only if it is heeded.
    Warned,
    /// A hint, an undo or the coach has helped.
    Given,
}

impl PracticeGame {
    /// A player can have this many unfinished ones.
    pub const MOST_UNFINISHED: usize = 50;

    /// The game as it stood before the person's last turn, if they have had one.
    pub fn before_my_last_turn(&self) -> Option<Game> {
        self.game.before_last_turn_of(self.colour)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeOutcome {
    Won,
    WonWithHelp,
    Drawn,
    Lost,
}

/// A player's finished practice games, the latest first.
#[derive(Clone, Debug, Default)]
pub struct PracticeRecord(pub Vec<(Level, PracticeOutcome)>);

impl PracticeRecord {
    pub const WINS_TO_PASS: usize = 2;
    pub const LOSSES_TO_STEP_DOWN: usize = 3;
    /// Whoever has passed this level can enjoy a game against a person.
    const READY_FOR_PEOPLE: u8 = 3;

    pub fn count(&self, level: Level, outcome: PracticeOutcome) -> usize {
        self.0.iter().filter(|&&it| it == (level, outcome)).count()
    }

    pub fn has_passed(&self, level: Level) -> bool {
        self.count(level, PracticeOutcome::Won) >= Self::WINS_TO_PASS
    }

    pub fn highest_passed(&self) -> Option<Level> {
        Level::all().rfind(|&level| self.has_passed(level))
    }

    pub fn is_ready_for_people(&self) -> bool {
        self.highest_passed()
            .is_some_and(|level| level.number() >= Self::READY_FOR_PEOPLE)
    }

    /// The level below the one that has just won several games running.
    pub fn step_down(&self) -> Option<Level> {
        let latest = self.0.first_chunk::<{ Self::LOSSES_TO_STEP_DOWN }>()?;
        let (level, _) = latest[0];
        let are_losses = latest
            .iter()
            .all(|&it| it == (level, PracticeOutcome::Lost));
        level.below().filter(|_| are_losses)
    }

    /// The opponent to suggest. Somebody who has won higher up is not sent back to the start.
    pub fn next_opponent(&self) -> Level {
        let above_the_passed = self
            .highest_passed()
            .map_or(Level::FIRST, |level| level.above().unwrap_or(level));
        let wins = self
            .0
            .iter()
            .filter(|(_, outcome)| *outcome == PracticeOutcome::Won);
        let highest = wins
            .map(|&(level, _)| level)
            .fold(above_the_passed, Level::max);
        self.step_down().unwrap_or(highest)
    }
}

#[cfg(test)]
mod tests {
    use super::PracticeOutcome::*;
    use super::*;

    /// The highest level passed and the next opponent, after these games in order.
    fn after(games: &[(u32, PracticeOutcome)]) -> (Option<u8>, u8) {
        let game = |&(level, outcome)| (Level::new(level).unwrap(), outcome);
        let record = PracticeRecord(games.iter().rev().map(game).collect());
        (
            record.highest_passed().map(Level::number),
            record.next_opponent().number(),
        )
    }

    #[test]
    fn two_wins_without_help_pass_an_opponent() {
        assert_eq!(after(&[]), (None, 1));
        assert_eq!(after(&[(1, Won), (1, WonWithHelp), (1, Drawn)]), (None, 1));
        assert_eq!(after(&[(1, Won), (1, Lost), (1, Won)]), (Some(1), 2));
        assert_eq!(after(&[(7, Won), (7, Won), (2, Won)]), (Some(7), 8));
        assert_eq!(after(&[(12, Won), (12, Won)]), (Some(12), 12));
    }

    #[test]
    fn three_losses_running_suggest_the_level_below() {
        assert_eq!(after(&[(5, Lost); 2]), (None, 1));
        assert_eq!(after(&[(5, Lost); 3]), (None, 4));
        assert_eq!(after(&[(1, Lost); 3]), (None, 1));
        assert_eq!(after(&[(5, Lost), (4, Lost), (5, Lost)]), (None, 1));
        assert_eq!(
            after(&[(5, Lost), (5, Won), (5, Lost), (5, Lost)]),
            (None, 5)
        );
    }
}

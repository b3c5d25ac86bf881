//! The computer opponents, and a player's progress against them, in words.

use super::words::{Words, say};
use crate::app::protocol::{Button, Control};
use crate::engine::Level;
use crate::model::{PracticeOutcome, PracticeRecord};

impl Words {
    /// "**Kaeru**, level 3", and how it plays.
    pub fn introduction(self, level: Level) -> String {
        let (name, number) = (level.name(), level.number());
        let style = say!(self, "opponent-style", level = number);
        say!(
            self,
            "opponent-introduction",
            name = name,
            level = number,
            style = style
        )
    }

    /// "1 of 2 wins · with help: 3".
    pub fn wins_against(self, level: Level, record: &PracticeRecord) -> String {
        let wins = match record.count(level, PracticeOutcome::Won) {
            _ if record.has_passed(level) => say!(self, "opponent-passed"),
            wins => say!(
                self,
                "opponent-wins",
                wins = wins,
                needed = PracticeRecord::WINS_TO_PASS
            ),
        };
        match record.count(level, PracticeOutcome::WonWithHelp) {
            0 => wins,
            helped => format!(
                "{wins} · {}",
                say!(self, "opponent-helped-wins", wins = helped)
            ),
        }
    }

    /// There is nothing to say before the first game has been finished.
    pub fn practice_progress(self, record: &PracticeRecord) -> Option<String> {
        let games = record.0.len();
        let played = (games > 0).then(|| say!(self, "practice-played", games = games))?;
        Some(match record.highest_passed() {
            Some(level) => {
                let (name, number) = (level.name(), level.number());
                let passed = say!(
                    self,
                    "practice-highest",
                    name = name,
                    level = number,
                    last = Level::COUNT
                );
                format!("{played} · {passed}")
            }
            None => played,
        })
    }

    pub fn opponent_button(self, level: Level) -> Button {
        let label = say!(self, "button-opponent", name = level.name());
        Button::new(label, Control::Practise(level))
    }

    pub fn opponents_button(self) -> Button {
        Button::new(say!(self, "button-opponents"), Control::Opponents)
    }

    /// The same, for somebody who is not practising yet.
    pub fn practise_button(self) -> Button {
        Button::new(say!(self, "button-practise"), Control::Opponents)
    }
}

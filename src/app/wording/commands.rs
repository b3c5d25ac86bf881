//! What commands and their options are called. The keys come from the table of commands.

use super::words::{Words, say};
use crate::app::protocol::options::{LANGUAGE, LEVEL, OptionSpec, SIGN_UP_DAYS, TIME};
use crate::app::protocol::specs::Spec;
use crate::engine::Level;
use crate::model::{LanguageChoice, Season, Span};

impl Words {
    pub fn root_description(self, root: &str) -> String {
        self.get(&format!("command-{root}"))
    }

    pub fn group_description(self, group: &str) -> String {
        self.get(&format!("command-group-{group}"))
    }

    pub fn command_description(self, command: &Spec) -> String {
        self.get(&format!("command-{}", command.key()))
    }

    /// A few words for the help, in which every command must fit with its link.
    pub fn command_brief(self, command: &Spec) -> String {
        self.get(&format!("command-{}-brief", command.key()))
    }

    pub fn option_description(self, option: OptionSpec) -> String {
        match option {
            LEVEL => say!(self, "option-level", most = Level::LAST.number()),
            SIGN_UP_DAYS => say!(
                self,
                "option-sign-up-days",
                days = Season::USUAL_SIGN_UP_DAYS
            ),
            TIME => say!(
                self,
                "option-time",
                usual = self.span(Span::USUAL_GIFT.get())
            ),
            _ => self.get(&format!("option-{}", option.key)),
        }
    }

    pub fn choice_name(self, option: OptionSpec, choice: &str) -> String {
        let key = format!("option-{}-{choice}", option.key);
        if let (LANGUAGE, Ok(LanguageChoice::Fixed(language))) = (option, choice.parse()) {
            language.name().to_owned()
        } else {
            self.get(&key)
        }
    }
}

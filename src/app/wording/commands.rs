//! What commands and their options are called. The keys come from the table of commands.

use super::words::Words;
use crate::app::protocol::command::Spec;
use crate::app::protocol::options::OptionSpec;

impl Words {
    pub fn root_description(self, root: &str) -> String {
        self.look_up(&format!("command-{root}"), None)
    }

    pub fn command_description(self, command: &Spec) -> String {
        self.look_up(&format!("command-{}", command.name), None)
    }

    /// A few words for the help, in which every command must fit with its link.
    pub fn command_brief(self, command: &Spec) -> String {
        self.look_up(&format!("command-{}-brief", command.name), None)
    }

    pub fn option_description(self, option: OptionSpec) -> String {
        self.look_up(&format!("option-{}", option.name), None)
    }

    pub fn choice_name(self, option: OptionSpec, choice: &str) -> String {
        self.look_up(&format!("option-{}-{choice}", option.name), None)
    }
}

//! What a message gets from this very bot on its way to Discord.

use super::command_links::CommandLinks;
use crate::app::protocol::Button;
use crate::model::History;

#[derive(Default)]
pub struct Marks {
    pub links: CommandLinks,
    pub history: History,
}

impl Marks {
    /// What Discord sends back when the button or menu entry is chosen.
    pub fn id_of(&self, button: &Button) -> String {
        self.history.mark(&button.press().to_string())
    }
}

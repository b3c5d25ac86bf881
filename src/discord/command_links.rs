//! Makes the commands in a message tappable.

use std::sync::{PoisonError, RwLock};

use serenity::all::CommandId;

use crate::app::protocol::specs::COMMANDS;

/// Pairs each command, as the app writes it, with the link that takes its place. There are none
/// until Discord has told the commands' ids.
#[derive(Default)]
pub struct CommandLinks(RwLock<Vec<(String, String)>>);

impl CommandLinks {
    /// `id_of` gives the id of a top-level command, by its name.
    pub fn learn(&self, id_of: impl Fn(&str) -> Option<CommandId>) {
        let links = COMMANDS.iter().filter_map(|spec| {
            let path = format!("/{} {}", spec.root(), spec.name);
            let id = id_of(spec.root())?;
            Some((format!("`{path}`"), format!("<{path}:{id}>")))
        });
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = links.collect();
    }

    pub fn apply(&self, text: &str) -> String {
        let mut text = text.to_owned();
        if text.contains("`/") {
            for (written, link) in self.0.read().unwrap_or_else(PoisonError::into_inner).iter() {
                text = text.replace(written, link);
            }
        }
        text
    }
}

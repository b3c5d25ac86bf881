//! What `samurai doctor` asks Discord. It changes nothing there.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::Value;

use super::trouble::{self, Trouble};
use super::{Connection, invite_link, registration};

/// A token that Discord accepts.
pub struct Account {
    pub name: String,
    pub invite_link: String,
    /// If so, Discord sends commands there and not to the bot.
    pub has_endpoint: bool,
    /// The commands and options that are registered or wanted, but not both.
    pub differences: Result<Vec<String>, Trouble>,
}

pub fn account(connection: &Connection) -> Result<Account> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let (http, _) = connection.http()?;
        let application = trouble::call(http.get_current_application_info()).await?;
        http.set_application_id(application.id);
        let wanted = outline(&serde_json::to_value(registration::commands())?, "/");
        let registered = trouble::call(http.get_global_commands()).await;
        Ok(Account {
            name: application.name,
            invite_link: invite_link(application.id),
            has_endpoint: application.interactions_endpoint_url.is_some(),
            differences: registered.map(|commands| {
                let found = outline(&serde_json::json!(commands), "/");
                found.symmetric_difference(&wanted).cloned().collect()
            }),
        })
    })
}

/// The path of every command, subcommand, option and choice.
fn outline(list: &Value, before: &str) -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    for entry in list.as_array().into_iter().flatten() {
        let name = entry["value"].as_str().or(entry["name"].as_str());
        let path = format!("{before}{}", name.unwrap_or_default());
        for part in ["options", "choices"] {
            paths.extend(outline(&entry[part], &format!("{path} ")));
        }
        paths.insert(path);
    }
    paths
}

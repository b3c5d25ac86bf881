//! The application, and what a server must grant when it adds it.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{self as discord, ApplicationId, Permissions};

use super::interaction::User;
use crate::app::protocol::Permission;
use crate::model::{Player, UserId};

/// The permissions that a game checks for, as Discord knows them.
pub const PERMISSIONS: [(Permission, Permissions); 5] = [
    (Permission::ViewChannel, Permissions::VIEW_CHANNEL),
    (Permission::SendMessages, Permissions::SEND_MESSAGES),
    (Permission::AttachFiles, Permissions::ATTACH_FILES),
    (
        Permission::CreateThreads,
        Permissions::CREATE_PUBLIC_THREADS,
    ),
    (
        Permission::SendInThreads,
        Permissions::SEND_MESSAGES_IN_THREADS,
    ),
];
/// This is the key of the settings for adding the app to a server, as opposed to a user.
const GUILD_INSTALL: &str = "0";

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    /// If this is set, Discord sends commands there and not to the bot.
    pub interactions_endpoint_url: Option<String>,
    bot: Option<User>,
    owner: Option<Owner>,
    team: Option<Team>,
    integration_types_config: Option<HashMap<String, InstallContext>>,
    install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct Owner {
    id: discord::UserId,
}

#[derive(Deserialize)]
struct Team {
    owner_user_id: discord::UserId,
}

#[derive(Deserialize)]
struct InstallContext {
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct InstallParams {
    scopes: Vec<String>,
    permissions: Permissions,
}

/// What is wrong under Installation in the developer portal, and how to mend it.
#[derive(Debug, thiserror::Error)]
pub enum InstallFault {
    #[error(
        "no server can add the app. Tick Guild Install, under Installation in the developer portal"
    )]
    NoGuildInstall,
    #[error(
        "Add App leaves the bot's user out, so no game can start on such a server. Under \
         Installation > Default Install Settings > Guild Install in the developer portal, add \
         the scope `bot` with these permissions: {}",
        names(invite_permissions())
    )]
    NoBotScope,
    #[error(
        "Add App does not ask for all that the bot uses. Under Installation > Default Install \
         Settings > Guild Install in the developer portal, add these permissions: {}",
        names(*.0)
    )]
    MissingPermissions(Permissions),
}

impl Application {
    pub fn bot_user(&self) -> Player {
        match &self.bot {
            Some(user) => Player::from_discord(UserId(user.id.get()), &user.username, None, None),
            // In all but the oldest applications, the bot's user has the application's id.
            None => Player::new(UserId(self.id.get()), &self.name),
        }
    }

    /// The `owner` of a team's application is a user that stands for the team, and reads nothing.
    pub fn owner(&self) -> Option<discord::UserId> {
        let of_the_team = self.team.as_ref().map(|team| team.owner_user_id);
        of_the_team.or(self.owner.as_ref().map(|owner| owner.id))
    }

    /// Whether anybody has chosen what Add App installs on a server.
    pub fn has_install_settings(&self) -> bool {
        !matches!(self.params_for_servers(), Ok(None))
    }

    /// The edit that adds what the bot needs to the install settings, and takes nothing away.
    pub fn completed_install_settings(&self) -> Value {
        let context = |params: Option<&InstallParams>| match params {
            Some(it) => {
                json!({"oauth2_install_params": {"scopes": it.scopes, "permissions": it.permissions.bits()}})
            }
            None => json!({}),
        };
        let before = self.params_for_servers().ok().flatten();
        let mut scopes = before.map(|it| it.scopes.clone()).unwrap_or_default();
        scopes.extend(["applications.commands", "bot"].map(str::to_owned));
        scopes.sort();
        scopes.dedup();
        let permissions =
            invite_permissions() | before.map(|it| it.permissions).unwrap_or_default();

        let mut contexts = json!({});
        for (key, other) in self.integration_types_config.iter().flatten() {
            contexts[key] = context(other.oauth2_install_params.as_ref());
        }
        contexts[GUILD_INSTALL] = context(Some(&InstallParams {
            scopes,
            permissions,
        }));
        json!({"integration_types_config": contexts})
    }

    fn params_for_servers(&self) -> Result<Option<&InstallParams>, InstallFault> {
        let for_servers = match &self.integration_types_config {
            Some(contexts) if !contexts.is_empty() => {
                let context = contexts.get(GUILD_INSTALL);
                let context = context.ok_or(InstallFault::NoGuildInstall)?;
                context.oauth2_install_params.as_ref()
            }
            _ => None,
        };
        Ok(for_servers.or(self.install_params.as_ref()))
    }

    /// Checks what Discord's own Add App button would install. With no settings there is no button.
    pub fn check_install_settings(&self) -> Result<(), InstallFault> {
        let Some(params) = self.params_for_servers()? else {
            return Ok(());
        };
        let missing = invite_permissions() - params.permissions;
        if !params.scopes.iter().any(|scope| scope == "bot") {
            Err(InstallFault::NoBotScope)
        } else if !missing.is_empty() && !params.permissions.administrator() {
            Err(InstallFault::MissingPermissions(missing))
        } else {
            Ok(())
        }
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        invite_permissions().bits()
    )
}

fn invite_permissions() -> Permissions {
    // The history is read to find a post whose answer was lost.
    let for_games = PERMISSIONS.into_iter().map(|(_, permission)| permission);
    Permissions::READ_MESSAGE_HISTORY | for_games.collect()
}

/// The names that the developer portal shows, such as "Attach Files".
fn names(permissions: Permissions) -> String {
    let capitalised = |word: &str| word[..1].to_owned() + &word[1..].to_lowercase();
    let name = |(flag, _): (&str, _)| Vec::from_iter(flag.split('_').map(capitalised)).join(" ");
    Vec::from_iter(permissions.iter_names().map(name)).join(", ")
}

//! Brings the commands that Discord has registered into line with this release's.

use std::collections::BTreeMap;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use serenity::all::{ApplicationId, CommandId};
use tokio::sync::watch;
use tokio::time::sleep;

use super::api::{Api, ApiRequest, DiscordError, Route};
use super::bot::Bot;
use super::command_links::CommandLinks;
use super::command_list;
use crate::app::protocol::specs::ROOT;
use crate::model::HOUR;

/// An app with Activities has a command of this type, which Discord does not let a list leave out.
const ENTRY_POINT: u8 = 4;
/// Discord adds fields of its own to a command, so only these are compared.
const COMPARED: [&str; 15] = [
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "default_member_permissions",
    "contexts",
    "integration_types",
    "required",
    "autocomplete",
    "channel_types",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
];
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(600);

#[derive(Debug, thiserror::Error)]
pub enum RegistrationError {
    #[error("cannot read the registered commands: {0}")]
    Read(DiscordError),
    #[error("cannot update the commands, so the older ones stay: {0}")]
    Update(DiscordError),
    /// The bot is of no use until this is mended.
    #[error("cannot register the commands: {0}")]
    Create(DiscordError),
}

impl RegistrationError {
    /// Until the list has been read, it is not known whether the bot has any commands.
    fn is_worth_retrying(&self) -> bool {
        match self {
            Self::Read(cause) => !matches!(cause, DiscordError::BadToken(_)),
            Self::Update(cause) | Self::Create(cause) => cause.is_passing(),
        }
    }

    fn cause(&self) -> &DiscordError {
        let (Self::Read(cause) | Self::Update(cause) | Self::Create(cause)) = self;
        cause
    }
}

/// The commands that Discord has.
#[derive(Deserialize)]
pub struct Registered(Vec<Value>);

impl Registered {
    pub async fn fetch(api: &Api, application_id: ApplicationId) -> Result<Self, DiscordError> {
        let request = ApiRequest::get(Route::Commands(application_id));
        api.send(&request.with_query("?with_localizations=true"))
            .await
    }

    /// The path of the first command, option or choice that is not as this release wants it.
    pub fn first_difference(&self) -> Option<String> {
        let ours = self.0.iter().filter(|command| !is_entry_point(command));
        let found = outline(ours);
        let wanted = outline(&wanted_commands());
        let mut paths = wanted.keys().chain(found.keys());
        paths
            .find(|&path| found.get(path) != wanted.get(path))
            .cloned()
    }

    fn id_of(&self, name: &str) -> Option<CommandId> {
        let command = self.0.iter().find(|command| command["name"] == name)?;
        CommandId::deserialize(&command["id"]).ok()
    }
}

/// Keeps trying until the commands are up to date. It fails if the token is refused, or if the bot
/// is left with no commands. `first_look` is told whether there were any before.
pub async fn keep_trying(
    bot: &Bot,
    application: ApplicationId,
    first_look: &watch::Sender<Option<bool>>,
) -> Result<(), RegistrationError> {
    let pauses = ExponentialBuilder::new()
        .with_min_delay(FIRST_RETRY)
        .with_max_delay(LONGEST_RETRY)
        .without_max_times();
    loop {
        let attempt = || register(&bot.api, application, &bot.marks.links, first_look);
        let outcome = attempt
            .retry(pauses)
            .when(RegistrationError::is_worth_retrying)
            .adjust(|error, pause| error.cause().lengthen(pause))
            .notify(|error, pause| tracing::warn!(?pause, "{error}; trying again"))
            .await;
        let Err(refusal @ RegistrationError::Update(_)) = outcome else {
            bot.vitals.note_commands(None);
            return outcome;
        };
        tracing::error!("{refusal}");
        bot.vitals.note_commands(Some(refusal.cause().to_string()));
        sleep(bot.speed.shorten(HOUR)).await;
    }
}

async fn register(
    api: &Api,
    application_id: ApplicationId,
    links: &CommandLinks,
    first_look: &watch::Sender<Option<bool>>,
) -> Result<(), RegistrationError> {
    let before = Registered::fetch(api, application_id)
        .await
        .map_err(RegistrationError::Read)?;
    links.learn(|name| before.id_of(name));
    first_look.send_modify(|had_any| _ = had_any.get_or_insert(before.id_of(ROOT).is_some()));
    if before.first_difference().is_none() {
        return Ok(());
    }
    let mut commands = wanted_commands();
    let entry_points = before.0.iter().filter(|command| is_entry_point(command));
    commands.extend(entry_points.cloned());
    let request = ApiRequest::put(Route::Commands(application_id), Value::from(commands));
    match api.send::<Registered>(&request).await {
        Ok(after) => {
            links.learn(|name| after.id_of(name));
            tracing::info!("registered the commands");
            Ok(())
        }
        Err(error) if before.id_of(ROOT).is_some() => Err(RegistrationError::Update(error)),
        Err(error) => Err(RegistrationError::Create(error)),
    }
}

fn wanted_commands() -> Vec<Value> {
    let commands = command_list::commands();
    commands.iter().map(|command| json!(command)).collect()
}

fn is_entry_point(command: &Value) -> bool {
    command["type"] == ENTRY_POINT
}

/// Every command, subcommand, option and choice by its path, with the fields that matter.
type Outline = BTreeMap<String, Map<String, Value>>;

fn outline<'a>(commands: impl IntoIterator<Item = &'a Value>) -> Outline {
    let mut outline = Outline::new();
    for command in commands {
        // The order of the commands themselves means nothing.
        add_entry(&mut outline, command, "/", 0);
    }
    outline
}

fn add_entry(outline: &mut Outline, entry: &Value, prefix: &str, position: usize) {
    let name = entry["value"].as_str().or(entry["name"].as_str());
    let path = format!("{prefix}{}", name.unwrap_or_default());
    for list in ["options", "choices"] {
        for (position, child) in entry[list].as_array().into_iter().flatten().enumerate() {
            add_entry(outline, child, &format!("{path} "), position);
        }
    }
    // Discord leaves out most fields that have their default value.
    let defaults = [json!(null), json!(false), json!(""), json!([]), json!({})];
    let mut fields: Map<String, Value> = COMPARED
        .into_iter()
        .filter(|&field| !defaults.contains(&entry[field]))
        .map(|field| (field.to_owned(), entry[field].clone()))
        .collect();
    fields.insert("position".to_owned(), position.into());
    outline.insert(path, fields);
}

//! An interaction, as a request to the app.

use serde::Deserialize;
use serenity::all::{
    self as discord, ChannelType, CommandType, InteractionType, MessageFlags, Permissions,
};

use super::install::{self, PERMISSIONS};
use super::interaction::{
    Channel, CommandData, CommandOption, ComponentData, Data, Envelope, Interaction, Member,
    Message, Sender, User,
};
use super::roles;
use crate::app::protocol::command::{Command, Proposal, Typing};
use crate::app::protocol::options::{Invitee, OptionKind, OptionSpec, Role, Upload, Value, Values};
use crate::app::protocol::specs::Spec;
use crate::app::protocol::{
    Action, ChannelKind, Installation, Lookups, Permission, Place, Request, Server, Source,
};
use crate::model::{ChannelId, History, Language, MessageId, Player, RoleId, ServerId, UserId};

/// Discord reports this for every server that is not a Community, whatever is spoken there.
const DEFAULT_LOCALE: &str = "en-US";

/// `has_bot` is false on a server that the bot's user is not in. There is no request without a channel.
pub fn request(
    envelope: &Envelope,
    interaction: &Interaction,
    bot: &Player,
    history: &History,
    has_bot: bool,
) -> Option<Request> {
    let (user, member) = match &interaction.sender {
        Sender::OnServer { member } => (&member.user, Some(&member.member)),
        Sender::InDm { user } => (user, None),
    };
    let action = match (envelope.kind, &interaction.data) {
        (InteractionType::Command | InteractionType::Autocomplete, Data::Command(data)) => {
            command(data, interaction.server(), bot.id)
        }
        (InteractionType::Component, Data::Component(data)) => {
            press(data, interaction.message.as_ref(), history)
        }
        _ => None,
    };
    let installation = if has_bot {
        Installation::WithBot
    } else {
        let invite_link = install::invite_link(envelope.application_id);
        Installation::CommandsOnly { invite_link }
    };
    let granted = member.and_then(|member| member.permissions);
    let kind = channel_kind(interaction.channel.as_ref());
    let to_post = match kind {
        ChannelKind::Thread { .. } => Permissions::SEND_MESSAGES_IN_THREADS,
        _ => Permissions::SEND_MESSAGES,
    };
    Some(Request {
        user: player(user, member),
        bot: bot.clone(),
        language: envelope.language(),
        is_moderator: granted.is_some_and(|granted| allows(granted, Permissions::MANAGE_GUILD)),
        may_post: granted.is_none_or(|granted| allows(granted, to_post)),
        place: Place {
            server: server(interaction),
            channel: ChannelId(interaction.channel_id()?.get()),
            kind,
            installation,
            missing: interaction.app_permissions.map(missing).unwrap_or_default(),
        },
        action: action.unwrap_or(Action::Unknown),
        lookups: Lookups::default(),
        computer_turn: None,
    })
}

fn command(data: &CommandData, server: Option<ServerId>, bot: UserId) -> Option<Action> {
    if data.kind == CommandType::User {
        let opponent = invitee(data, data.target_id?, bot)?;
        return Some(Action::Command(Command::Challenge(
            Proposal::with_defaults(opponent),
        )));
    }
    let (spec, subcommand) = subcommand(data)?;
    let options = subcommand.options.as_deref().unwrap_or_default();
    let focused = options.iter().find(|given| given.focused == Some(true));
    let mut values = Values::default();
    for given in options.iter().filter(|given| given.focused != Some(true)) {
        let option = spec.option(&given.name)?;
        match value(option, given, data, server, bot) {
            Some(value) => values.set(option, value),
            // While a command is being typed, its other options can be unresolved or half written.
            None if focused.is_some() => {}
            None => return None,
        }
    }
    let command = spec.build(&values);
    Some(match focused {
        None => Action::Command(command),
        Some(given) => Action::Suggest(Typing {
            command,
            option: spec.option(&given.name)?,
            typed: given.value.as_str()?.to_owned(),
        }),
    })
}

/// The subcommand is the first option, or the first option of that if it is a group.
fn subcommand(data: &CommandData) -> Option<(&'static Spec, &CommandOption)> {
    let first = data.options.as_ref()?.first()?;
    if let Some(spec) = Spec::find(&data.name, &first.name) {
        return Some((spec, first));
    }
    let second = first.options.as_ref()?.first()?;
    let spec = Spec::find(&data.name, &format!("{} {}", first.name, second.name))?;
    Some((spec, second))
}

fn value(
    option: OptionSpec,
    given: &CommandOption,
    data: &CommandData,
    server: Option<ServerId>,
    bot: UserId,
) -> Option<Value> {
    let json = &given.value;
    let value = match option.kind {
        OptionKind::Text | OptionKind::Phrase(_) | OptionKind::OneOf(_) => {
            Value::Text(json.as_str()?.to_owned())
        }
        OptionKind::Flag => Value::Flag(json.as_bool()?),
        OptionKind::Between(..) => Value::Number(json.as_u64()?.try_into().ok()?),
        OptionKind::Channel => {
            Value::Channel(ChannelId(discord::ChannelId::deserialize(json).ok()?.get()))
        }
        OptionKind::File => {
            let files = data.resolved.as_ref()?.attachments.as_ref()?;
            let file = files.get(json.as_str()?)?;
            Value::File(Upload::Unfetched {
                url: file.url.clone(),
                size: file.size,
            })
        }
        OptionKind::Role => {
            let roles = data.resolved.as_ref()?.roles.as_ref()?;
            let role = roles.get(&discord::RoleId::deserialize(json).ok()?)?;
            Value::Role(Role {
                id: RoleId(role.id.get()),
                flaw: roles::flaw(role, server?),
            })
        }
        OptionKind::User => Value::User(invitee(data, Deserialize::deserialize(json).ok()?, bot)?),
    };
    option.admits(&value).then_some(value)
}

/// A menu's own id means nothing: each of its values is a control.
fn press(data: &ComponentData, message: Option<&Message>, history: &History) -> Option<Action> {
    let chosen = data.values.as_ref().and_then(|values| values.first());
    let message = message?;
    let flags = message.flags.unwrap_or_default();
    let source = if flags.contains(MessageFlags::EPHEMERAL) {
        Source::Private
    } else {
        Source::Public(MessageId(message.id.get()))
    };
    Some(match history.unmark(chosen.unwrap_or(&data.custom_id)) {
        Some(control) => Action::from_control(control, source),
        None => Action::UnknownPress(source),
    })
}

fn player(user: &User, member: Option<&Member>) -> Player {
    Player::from_discord(
        UserId(user.id.get()),
        &user.username,
        user.global_name.as_deref(),
        member.and_then(|member| member.nick.as_deref()),
    )
}

fn invitee(data: &CommandData, id: discord::UserId, bot: UserId) -> Option<Invitee> {
    let resolved = data.resolved.as_ref()?;
    let user = resolved.users.as_ref()?.get(&id)?;
    let member = resolved.members.as_ref().and_then(|all| all.get(&id));
    let player = player(user, member);
    Some(match member {
        _ if player.id == bot => Invitee::Computer,
        _ if user.bot == Some(true) => Invitee::Bot,
        None => Invitee::Outsider(player),
        Some(Member {
            permissions: Some(granted),
            ..
        }) if !allows(*granted, Permissions::VIEW_CHANNEL) => Invitee::Excluded(player),
        Some(_) => Invitee::Member(player),
    })
}

fn server(interaction: &Interaction) -> Option<Server> {
    Some(Server {
        id: interaction.server()?,
        language: own_language(interaction.guild_locale.as_deref()),
    })
}

/// The language of a server for which Discord reports `locale`.
pub fn own_language(locale: Option<&str>) -> Option<Language> {
    locale
        .filter(|&locale| locale != DEFAULT_LOCALE)
        .map(Language::from_locale)
}

fn channel_kind(channel: Option<&Channel>) -> ChannelKind {
    use ChannelType::{News, NewsThread, PrivateThread, PublicThread, Text};
    match channel.map(|channel| (channel.kind, channel.parent_id)) {
        Some((Text | News, _)) => ChannelKind::Text,
        Some((kind @ (PublicThread | PrivateThread | NewsThread), Some(parent))) => {
            ChannelKind::Thread {
                parent: ChannelId(parent.get()),
                is_private: kind == PrivateThread,
            }
        }
        _ => ChannelKind::Threadless,
    }
}

fn missing(granted: Permissions) -> Vec<Permission> {
    PERMISSIONS
        .into_iter()
        .chain([(Permission::ManageRoles, Permissions::MANAGE_ROLES)])
        .filter(|&(_, needed)| !allows(granted, needed))
        .map(|(permission, _)| permission)
        .collect()
}

fn allows(granted: Permissions, needed: Permissions) -> bool {
    granted.contains(needed) || granted.administrator()
}

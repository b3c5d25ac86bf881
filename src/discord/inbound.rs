//! An interaction, as a request to the app.

use serenity::all::{
    self as discord, ApplicationId, ChannelType, CommandData, CommandDataOptionValue,
    ComponentInteraction, ComponentInteractionDataKind, Interaction, MessageFlags, Permissions,
    User,
};

use crate::app::command::{Spec, Typing, Value, Values};
use crate::app::{Action, ChannelKind, Invitee, Permission, Place, Request, Server, Source};
use crate::model::{ChannelId, Language, MessageId, Player, ServerId, UserId};

/// `None` for the kinds of interaction that the bot never invites.
pub fn request(interaction: &Interaction) -> Option<Request> {
    // The two structs have these fields in common, but no trait for them.
    macro_rules! request {
        ($it:ident, $action:expr) => {
            Request {
                user: player(&$it.user),
                bot: UserId($it.application_id.get()),
                language: Language::from_locale(&$it.locale),
                is_moderator: ($it.member.as_ref().and_then(|member| member.permissions))
                    .is_some_and(|granted| granted.manage_guild() || granted.administrator()),
                place: Place {
                    server: $it
                        .guild_id
                        .map(|id| server(id, $it.guild_locale.as_deref())),
                    channel: ChannelId($it.channel_id.get()),
                    kind: channel_kind($it.channel.as_ref()),
                    missing: $it.app_permissions.map(missing).unwrap_or_default(),
                },
                action: $action.unwrap_or(Action::Unknown),
            }
        };
    }
    match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            Some(request!(it, command(&it.data, it.application_id)))
        }
        Interaction::Component(it) => Some(request!(it, press(it))),
        _ => None,
    }
}

fn command(data: &CommandData, this_bot: ApplicationId) -> Option<Action> {
    let subcommand = data.options.first()?;
    let CommandDataOptionValue::SubCommand(options) = &subcommand.value else {
        return None;
    };
    let spec = Spec::named(&subcommand.name).filter(|spec| spec.root() == data.name)?;
    let (mut values, mut focus) = (Values::default(), None);
    for given in options {
        let option = spec.option(&given.name)?;
        let value = match &given.value {
            CommandDataOptionValue::Autocomplete { value, .. } => {
                focus = Some((option, value));
                continue;
            }
            CommandDataOptionValue::String(text) => Some(Value::Text(text.clone())),
            CommandDataOptionValue::Boolean(flag) => Some(Value::Flag(*flag)),
            CommandDataOptionValue::Integer(number) => (*number).try_into().ok().map(Value::Number),
            CommandDataOptionValue::Channel(id) => Some(Value::Channel(ChannelId(id.get()))),
            // While a command is being typed, Discord does not say who its users are.
            CommandDataOptionValue::User(id) => match invitee(data, *id, this_bot) {
                Some(user) => Some(Value::User(user)),
                None if data.autocomplete().is_some() => continue,
                None => None,
            },
            _ => None,
        };
        values.set(option, value.filter(|value| option.admits(value))?);
    }
    let command = spec.build(&values);
    Some(match focus {
        None => Action::Command(command),
        Some((option, typed)) => Action::Suggest(Typing {
            command,
            option,
            typed: typed.clone(),
        }),
    })
}

/// A menu's own id means nothing: each of its values is a control.
fn press(it: &ComponentInteraction) -> Option<Action> {
    let control = match &it.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first()?,
        _ => &it.data.custom_id,
    };
    let flags = it.message.flags.unwrap_or_default();
    let source = if flags.contains(MessageFlags::EPHEMERAL) {
        Source::Private
    } else {
        Source::Public(MessageId(it.message.id.get()))
    };
    Some(Action::Press(control.parse().ok()?, source))
}

fn player(user: &User) -> Player {
    Player::new(UserId(user.id.get()), user.display_name())
}

/// A bot's user has the id of its application.
fn invitee(data: &CommandData, id: discord::UserId, this_bot: ApplicationId) -> Option<Invitee> {
    Some(match data.resolved.users.get(&id)? {
        user if id.get() == this_bot.get() => Invitee::Computer(player(user)),
        user if user.bot => Invitee::Bot,
        user if data.resolved.members.contains_key(&id) => Invitee::Member(player(user)),
        user => Invitee::Outsider(player(user)),
    })
}

fn server(id: discord::GuildId, locale: Option<&str>) -> Server {
    Server {
        id: ServerId(id.get()),
        language: Language::from_locale(locale.unwrap_or_default()),
    }
}

fn channel_kind(channel: Option<&discord::PartialChannel>) -> ChannelKind {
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
    let needed = [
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
    let lacks = |bit: Permissions| !granted.intersects(bit | Permissions::ADMINISTRATOR);
    (needed
        .into_iter()
        .filter(|&(_, bit)| lacks(bit))
        .map(|(permission, _)| permission))
    .collect()
}

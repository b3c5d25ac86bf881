//! The addresses in Discord's API that the bot uses.

use std::fmt;

use reqwest::Method;
use serenity::all::{ApplicationId, ChannelId, GuildId, InteractionId, MessageId, RoleId, UserId};
use strum::IntoStaticStr;

/// It displays as the path that follows the API's version. That may hold an interaction's token.
#[derive(Clone, Copy, IntoStaticStr)]
pub enum Route<'a> {
    Application,
    ApplicationSettings,
    Commands(ApplicationId),
    Gateway,
    OwnUser,
    OwnDms,
    Channel(ChannelId),
    Messages(ChannelId),
    Message(ChannelId, MessageId),
    Threads(ChannelId),
    ThreadFrom(ChannelId, MessageId),
    ThreadMember(ChannelId, UserId),
    Server(GuildId),
    ActiveThreads(GuildId),
    Roles(GuildId),
    Member(GuildId, UserId),
    MemberRole(GuildId, UserId, RoleId),
    Callback(InteractionId, &'a str),
    OriginalReply(ApplicationId, &'a str),
    FollowUps(ApplicationId, &'a str),
    FollowUp(ApplicationId, &'a str, MessageId),
}

/// The requests that Discord counts together, such as all the edits in one channel.
#[derive(PartialEq, Eq, Hash)]
pub struct Bucket {
    method: Method,
    route: &'static str,
    channel_or_server: Option<u64>,
}

impl<'a> Route<'a> {
    pub(super) fn bucket(self, method: Method) -> Bucket {
        let channel_or_server = match self {
            Self::Channel(channel)
            | Self::Messages(channel)
            | Self::Message(channel, _)
            | Self::Threads(channel)
            | Self::ThreadMember(channel, _)
            | Self::ThreadFrom(channel, _) => Some(channel.get()),
            Self::Server(server)
            | Self::ActiveThreads(server)
            | Self::Roles(server)
            | Self::Member(server, _)
            | Self::MemberRole(server, ..) => Some(server.get()),
            _ => None,
        };
        Bucket {
            method,
            route: self.into(),
            channel_or_server,
        }
    }

    /// The token of the interaction that it answers, if it answers one.
    pub(super) fn interaction_token(self) -> Option<&'a str> {
        match self {
            Self::Callback(_, token)
            | Self::OriginalReply(_, token)
            | Self::FollowUps(_, token)
            | Self::FollowUp(_, token, _) => Some(token),
            _ => None,
        }
    }
}

impl fmt::Display for Route<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Application => write!(f, "oauth2/applications/@me"),
            Self::ApplicationSettings => write!(f, "applications/@me"),
            Self::Commands(app) => write!(f, "applications/{app}/commands"),
            Self::Gateway => write!(f, "gateway/bot"),
            Self::OwnUser => write!(f, "users/@me"),
            Self::OwnDms => write!(f, "users/@me/channels"),
            Self::Channel(channel) => write!(f, "channels/{channel}"),
            Self::Messages(channel) => write!(f, "channels/{channel}/messages"),
            Self::Message(channel, id) => write!(f, "channels/{channel}/messages/{id}"),
            Self::Threads(channel) => write!(f, "channels/{channel}/threads"),
            Self::ThreadFrom(channel, id) => write!(f, "channels/{channel}/messages/{id}/threads"),
            Self::ThreadMember(thread, user) => {
                write!(f, "channels/{thread}/thread-members/{user}")
            }
            Self::Server(server) => write!(f, "guilds/{server}"),
            Self::ActiveThreads(server) => write!(f, "guilds/{server}/threads/active"),
            Self::Roles(server) => write!(f, "guilds/{server}/roles"),
            Self::Member(server, user) => write!(f, "guilds/{server}/members/{user}"),
            Self::MemberRole(server, user, role) => {
                write!(f, "guilds/{server}/members/{user}/roles/{role}")
            }
            Self::Callback(id, token) => write!(f, "interactions/{id}/{token}/callback"),
            Self::OriginalReply(app, token) => {
                write!(f, "webhooks/{app}/{token}/messages/@original")
            }
            Self::FollowUps(app, token) => write!(f, "webhooks/{app}/{token}"),
            Self::FollowUp(app, token, id) => write!(f, "webhooks/{app}/{token}/messages/{id}"),
        }
    }
}

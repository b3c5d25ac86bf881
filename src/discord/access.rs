//! Asks Discord who is on a server and who can see a channel. It needs no privileged intent.

use std::time::{Duration, SystemTime};

use backon::{ConstantBuilder, Retryable};
use futures_util::future::try_join_all;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{self as discord, ChannelType, Permissions, Timestamp};

use super::api::{Api, ApiRequest, DiscordError, Route, UNKNOWN_MEMBER, UNKNOWN_USER};
use super::install::PERMISSIONS;
use super::permissions::{Overwrite, ServerRoles};
use crate::app::protocol::{Failure, Receipt};
use crate::model::{
    Access, AccessQuery, AccessReport, ChannelId, ServerId, Sight, UserId, WallTime,
};

/// Without the history, a member sees nothing that was posted while they were away.
const TO_READ: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::READ_MESSAGE_HISTORY);
const TO_POST: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES);
const MEMBERS_AT_ONCE: usize = 4;
/// A long list of members runs into their route's limit, so a short one is waited out.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
struct Member {
    roles: Vec<discord::RoleId>,
    communication_disabled_until: Option<Timestamp>,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<discord::ChannelId>,
    permission_overwrites: Option<Vec<Overwrite>>,
    thread_metadata: Option<ThreadMetadata>,
    nsfw: Option<bool>,
}

impl Channel {
    fn can_have_threads(&self) -> bool {
        matches!(self.kind, ChannelType::Text | ChannelType::News)
    }
}

#[derive(Deserialize)]
struct ThreadMetadata {
    locked: bool,
}

/// All that decides who can see a channel.
struct Place {
    server: ServerRoles,
    overwrites: Vec<Overwrite>,
    private_thread: Option<discord::ChannelId>,
    can_have_threads: bool,
}

impl Place {
    fn permissions_of(&self, person: UserId, member: &Member) -> Permissions {
        self.server
            .permissions_of(person.0.into(), &member.roles, &self.overwrites)
    }

    fn lets_host_games(&self, person: UserId, member: &Member) -> bool {
        let needed = PERMISSIONS.into_iter().map(|(_, needed)| needed).collect();
        self.can_have_threads && self.permissions_of(person, member).contains(needed)
    }
}

/// An edit gets through in a channel that is locked, so only its permissions can tell that it is.
pub async fn survey(
    api: &Api,
    bot: UserId,
    server: ServerId,
    channel: discord::ChannelId,
) -> Result<Receipt, DiscordError> {
    let server = server.0.into();
    let channel: Channel = get(api, Route::Channel(channel)).await?;
    let roles: ServerRoles = get(api, Route::Server(server)).await?;
    let member: Member = get(api, Route::Member(server, bot.0.into())).await?;
    let is_a_text_channel = channel.can_have_threads();
    let overwrites = channel.permission_overwrites.unwrap_or_default();
    let granted = roles.permissions_of(bot.0.into(), &member.roles, &overwrites);
    // A thread or a forum has other permissions, which only a post can try.
    if is_a_text_channel && !granted.contains(TO_POST) {
        return Ok(Receipt::Failed(Failure::Forbidden));
    }
    // Minors cannot read a channel that is age-restricted.
    let is_seen_by_all = channel.nsfw != Some(true) && roles.grants_to_all(TO_READ, &overwrites);
    Ok(Receipt::Surveyed { is_seen_by_all })
}

pub async fn look_up(api: &Api, query: AccessQuery) -> Result<AccessReport, DiscordError> {
    let server = query.server.0.into();
    let mut members = Vec::new();
    for people in query.people.chunks(MEMBERS_AT_ONCE) {
        let lookups = Vec::from_iter(people.iter().map(|&person| member(api, server, person)));
        members.extend(try_join_all(lookups).await?);
    }
    let needed = query
        .channel
        .filter(|_| members.iter().any(Option::is_some));
    let place = match needed {
        Some(channel) => open_place(api, server, channel).await?,
        None => None,
    };
    let mut report = AccessReport::new(query.server, query.channel);
    for (person, member) in query.people.into_iter().zip(members) {
        let Some(member) = member else {
            report.people.insert(person, Access::Left);
            continue;
        };
        let sight = match (&place, query.channel) {
            (Some(place), _) => sight(api, place, person, &member).await?,
            (None, Some(_)) => Sight::Closed,
            (None, None) => Sight::Sees,
        };
        let now = WallTime::from(SystemTime::now());
        let until = member.communication_disabled_until;
        let until = until.map(|until| WallTime(until.unix_timestamp().saturating_mul(1000)));
        let is_timed_out = until.is_some_and(|until| until > now);
        report.people.insert(
            person,
            Access::Member {
                sight,
                is_timed_out,
            },
        );
        if place
            .as_ref()
            .is_some_and(|it| it.lets_host_games(person, &member))
        {
            report.can_host_games.insert(person);
        }
        let past = until.filter(|_| !is_timed_out);
        report.past_timeouts.extend(past.map(|end| (person, end)));
    }
    Ok(report)
}

async fn member(
    api: &Api,
    server: discord::GuildId,
    person: UserId,
) -> Result<Option<Member>, DiscordError> {
    if_a_member(get(api, Route::Member(server, person.0.into())).await)
}

/// No answer but these two says that somebody is not a member.
fn if_a_member<T>(answer: Result<T, DiscordError>) -> Result<Option<T>, DiscordError> {
    match answer {
        Err(error) if matches!(error.code(), Some(UNKNOWN_MEMBER | UNKNOWN_USER)) => Ok(None),
        answer => answer.map(Some),
    }
}

/// There is none if it is closed.
async fn open_place(
    api: &Api,
    server: discord::GuildId,
    id: ChannelId,
) -> Result<Option<Place>, DiscordError> {
    let id = id.0.into();
    let Some(mut channel) = channel_in_reach(api, id).await? else {
        return Ok(None);
    };
    let private_thread = (channel.kind == ChannelType::PrivateThread).then_some(id);
    let can_have_threads = channel.can_have_threads();
    // A thread has the permissions of its parent.
    if let (Some(thread), Some(parent)) = (&channel.thread_metadata, channel.parent_id) {
        if thread.locked {
            return Ok(None);
        }
        let Some(parent) = channel_in_reach(api, parent).await? else {
            return Ok(None);
        };
        channel = parent;
    }
    Ok(Some(Place {
        server: get(api, Route::Server(server)).await?,
        overwrites: channel.permission_overwrites.unwrap_or_default(),
        private_thread,
        can_have_threads,
    }))
}

async fn channel_in_reach(
    api: &Api,
    id: discord::ChannelId,
) -> Result<Option<Channel>, DiscordError> {
    match get(api, Route::Channel(id)).await {
        Err(error) if error.failure().is_unreachable() => Ok(None),
        channel => channel.map(Some),
    }
}

async fn sight(
    api: &Api,
    place: &Place,
    person: UserId,
    member: &Member,
) -> Result<Sight, DiscordError> {
    let user = person.0.into();
    let granted = place.permissions_of(person, member);
    let can_read = match place.private_thread {
        _ if !granted.contains(TO_READ) => false,
        Some(thread) if !granted.manage_threads() => {
            if_a_member(get::<IgnoredAny>(api, Route::ThreadMember(thread, user)).await)?.is_some()
        }
        _ => true,
    };
    Ok(if can_read { Sight::Sees } else { Sight::Hidden })
}

async fn get<T: DeserializeOwned>(api: &Api, route: Route<'_>) -> Result<T, DiscordError> {
    let request = ApiRequest::get(route);
    let send = || api.send(&request);
    send.retry(ConstantBuilder::new().with_delay(Duration::ZERO))
        .when(|error: &DiscordError| error.wait().is_some_and(|wait| wait <= LONGEST_WAIT))
        .adjust(DiscordError::lengthen)
        .await
}

//! The champion's role: whether it is fit to be given, and giving it.

use reqwest::Method;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{self as discord, Permissions};

use super::api::{ApiRequest, DiscordError, Route, UNKNOWN_MEMBER};
use super::bot::Bot;
use super::interaction::RoleDetails;
use crate::app::protocol::options::{Role, RoleFlaw};
use crate::app::protocol::{Failure, Receipt};
use crate::model::{RoleId, ServerId, UserId};

/// These two are newer than serenity.
const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);
const BYPASS_SLOWMODE: Permissions = Permissions::from_bits_retain(1 << 52);
/// Winning games must not be a way to any of these.
const MODERATION: [Permissions; 19] = [
    BYPASS_SLOWMODE,
    PIN_MESSAGES,
    Permissions::ADMINISTRATOR,
    Permissions::BAN_MEMBERS,
    Permissions::DEAFEN_MEMBERS,
    Permissions::KICK_MEMBERS,
    Permissions::MANAGE_CHANNELS,
    Permissions::MANAGE_EVENTS,
    Permissions::MANAGE_GUILD,
    Permissions::MANAGE_GUILD_EXPRESSIONS,
    Permissions::MANAGE_MESSAGES,
    Permissions::MANAGE_NICKNAMES,
    Permissions::MANAGE_ROLES,
    Permissions::MANAGE_THREADS,
    Permissions::MANAGE_WEBHOOKS,
    Permissions::MODERATE_MEMBERS,
    Permissions::MOVE_MEMBERS,
    Permissions::MUTE_MEMBERS,
    Permissions::VIEW_AUDIT_LOG,
];

/// What can be told from the role alone. Everybody's role has its server's id.
pub fn flaw(role: &RoleDetails, server: ServerId) -> Option<RoleFlaw> {
    if role
        .permissions
        .intersects(MODERATION.into_iter().collect())
    {
        Some(RoleFlaw::CanModerate)
    } else if role.managed || role.id.get() == server.0 {
        Some(RoleFlaw::Automatic)
    } else {
        None
    }
}

/// Finds out whether `role` is out of the bot's reach. If Discord does not say, the league's
/// organiser hears of it when the role is refused.
pub async fn check_rank(bot: &Bot, server: ServerId, role: &mut Role) {
    if role.flaw.is_none()
        && is_above_the_bot(bot, server, role.id)
            .await
            .unwrap_or(false)
    {
        role.flaw = Some(RoleFlaw::AboveTheBot);
    }
}

async fn is_above_the_bot(bot: &Bot, server: ServerId, role: RoleId) -> Result<bool, DiscordError> {
    #[derive(Deserialize)]
    struct Member {
        roles: Vec<discord::RoleId>,
    }
    let route = Route::Member(server.0.into(), bot.user.id.0.into());
    let own: Member = bot.api.send(&ApiRequest::get(route)).await?;
    let roles = roles_of(bot, server).await?;
    // Of two roles at one position, the older ranks higher.
    let rank = |role: &RoleDetails| (role.position, std::cmp::Reverse(role.id));
    let highest = roles
        .iter()
        .filter(|it| own.roles.contains(&it.id))
        .map(rank)
        .max();
    let wanted = roles.iter().find(|it| it.id.get() == role.0).map(rank);
    Ok(highest.is_some() && wanted >= highest)
}

/// A role can have gained permissions since its league was opened, so it is looked at again.
pub async fn set(
    bot: &Bot,
    server: ServerId,
    role: RoleId,
    player: UserId,
    is_given: bool,
) -> Result<Receipt, DiscordError> {
    let is_fit = |it: &RoleDetails| it.id.get() == role.0 && flaw(it, server).is_none();
    if is_given && !roles_of(bot, server).await?.iter().any(is_fit) {
        return Ok(Receipt::Failed(Failure::Refused));
    }
    let method = if is_given {
        Method::PUT
    } else {
        Method::DELETE
    };
    let route = Route::MemberRole(server.0.into(), player.0.into(), role.0.into());
    match bot
        .api
        .send::<IgnoredAny>(&ApiRequest::new(method, route))
        .await
    {
        Err(error) if error.code() != Some(UNKNOWN_MEMBER) => Err(error),
        _ => Ok(Receipt::Done),
    }
}

async fn roles_of(bot: &Bot, server: ServerId) -> Result<Vec<RoleDetails>, DiscordError> {
    let guild_id = server.0.into();
    bot.api.send(&ApiRequest::get(Route::Roles(guild_id))).await
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn permissions_that_are_newer_than_serenity_make_a_moderator_too() {
        for (bit, can_moderate) in [(49, false), (51, true), (52, true)] {
            let permissions = (1_u64 << bit).to_string();
            let role =
                json!({"id": "7", "permissions": permissions, "position": 1, "managed": false});
            let found = flaw(&serde_json::from_value(role).unwrap(), ServerId(1));
            assert_eq!(found, can_moderate.then_some(RoleFlaw::CanModerate));
        }
    }
}

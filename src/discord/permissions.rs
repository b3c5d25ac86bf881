//! A member's permissions in a channel. serenity works these out only from its whole types, which
//! fail on payloads that Discord's schema allows.

use serde::Deserialize;
use serenity::all::{GenericId, GuildId, Permissions, RoleId, UserId};

#[derive(Deserialize)]
pub struct ServerRoles {
    /// This is also the id of everybody's role.
    id: GuildId,
    owner_id: UserId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    permissions: Permissions,
}

/// It is for a role or for a member. Their ids never coincide.
#[derive(Deserialize)]
pub struct Overwrite {
    id: GenericId,
    allow: Permissions,
    deny: Permissions,
}

impl ServerRoles {
    /// Whether every member has these permissions in a channel, whatever their roles.
    pub fn grants_to_all(&self, wanted: Permissions, overwrites: &[Overwrite]) -> bool {
        let everybody = self.id.get();
        let by_role = self
            .roles
            .iter()
            .filter(|it| it.id.get() == everybody)
            .map(|it| it.permissions);
        let by_overwrite = overwrites
            .iter()
            .filter(|it| it.id.get() == everybody)
            .map(|it| it.allow);
        Permissions::from_iter(by_role.chain(by_overwrite)).contains(wanted)
            && overwrites.iter().all(|it| !it.deny.intersects(wanted))
    }

    pub fn permissions_of(
        &self,
        user: UserId,
        roles: &[RoleId],
        overwrites: &[Overwrite],
    ) -> Permissions {
        let everybody = self.id.get();
        let is_held = |role: &&Role| role.id.get() == everybody || roles.contains(&role.id);
        let held = self.roles.iter().filter(is_held);
        let mut granted = Permissions::from_iter(held.map(|role| role.permissions));
        if user == self.owner_id || granted.administrator() {
            return Permissions::all();
        }
        // Each group overrules the one before it, and within a group a grant overrules a denial.
        let roles = Vec::from_iter(roles.iter().map(|role| role.get()));
        for ids in [&[everybody][..], &roles, &[user.get()]] {
            let group = || overwrites.iter().filter(|it| ids.contains(&it.id.get()));
            granted.remove(group().map(|it| it.deny).collect());
            granted.insert(group().map(|it| it.allow).collect());
        }
        granted
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const EVERYBODY: u64 = 1;
    const PLAYERS: u64 = 2;
    const GUESTS: u64 = 3;
    const ADMINS: u64 = 4;
    const OWNER: u64 = 10;
    const ANN: u64 = 11;

    /// Each overwrite is an id, and whether it grants the view or denies it.
    fn can_view(user: u64, roles: &[u64], overwrites: &[(u64, bool)]) -> bool {
        let role =
            |id: u64, permissions: Permissions| json!({"id": id, "permissions": permissions});
        let server = json!({"id": EVERYBODY, "owner_id": OWNER, "roles": [
            role(EVERYBODY, Permissions::VIEW_CHANNEL),
            role(ADMINS, Permissions::ADMINISTRATOR),
        ]});
        let view_if = |is_so| {
            if is_so {
                Permissions::VIEW_CHANNEL
            } else {
                Permissions::empty()
            }
        };
        let overwrites = Vec::from_iter(overwrites.iter().map(|&(id, is_granted)| Overwrite {
            id: id.into(),
            allow: view_if(is_granted),
            deny: view_if(!is_granted),
        }));
        let roles = Vec::from_iter(roles.iter().map(|&id| RoleId::new(id)));
        let server: ServerRoles = serde_json::from_value(server).unwrap();
        server
            .permissions_of(user.into(), &roles, &overwrites)
            .view_channel()
    }

    #[test]
    fn overwrites_apply_in_discords_order() {
        assert!(can_view(ANN, &[], &[(PLAYERS, false)]));
        assert!(!can_view(ANN, &[], &[(EVERYBODY, false), (PLAYERS, true)]));
        assert!(can_view(
            ANN,
            &[PLAYERS],
            &[(PLAYERS, true), (EVERYBODY, false)]
        ));
        assert!(can_view(
            ANN,
            &[PLAYERS, GUESTS],
            &[(PLAYERS, true), (GUESTS, false)]
        ));
        assert!(!can_view(ANN, &[PLAYERS], &[(ANN, false), (PLAYERS, true)]));
        assert!(can_view(ANN, &[GUESTS], &[(ANN, true), (GUESTS, false)]));
    }

    #[test]
    fn nothing_is_hidden_from_the_owner_or_an_administrator() {
        assert!(can_view(OWNER, &[], &[(OWNER, false)]));
        assert!(can_view(ANN, &[ADMINS], &[(ANN, false)]));
    }
}

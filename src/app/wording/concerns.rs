//! What needs a moderator, with its remedy.

use super::markup::{channel_link, list};
use super::words::{Words, say};
use crate::app::protocol::Permission;
use crate::model::{Activity, Concern};

impl Words {
    pub fn concern(self, concern: Concern, affected: &[Activity]) -> String {
        let what = self.activities(affected);
        let text = match concern {
            Concern::Shut { channel } => say!(
                self,
                "concern-shut",
                channel = channel_link(channel),
                what = what,
                permissions = self.permissions(&Permission::FOR_GAMES)
            ),
            Concern::Gone { .. } => say!(self, "concern-gone", what = what),
            Concern::PostRefused { channel } => say!(
                self,
                "concern-post-refused",
                channel = channel_link(channel)
            ),
            Concern::NoThreads { channel } => say!(
                self,
                "concern-no-threads",
                channel = channel_link(channel),
                permissions =
                    self.permissions(&[Permission::CreateThreads, Permission::SendInThreads])
            ),
            Concern::PanelDeleted => say!(self, "concern-panel-deleted"),
            Concern::LeaguePostDeleted => say!(self, "concern-league-post-deleted"),
            Concern::RoleRefused => say!(self, "concern-role-refused"),
        };
        format!("⚠️ {text}")
    }

    /// "the club, the league".
    pub fn activities(self, activities: &[Activity]) -> String {
        list(activities.iter().map(|activity| match activity {
            Activity::Club => say!(self, "activity-club"),
            Activity::League => say!(self, "activity-league"),
            Activity::Ladder => say!(self, "activity-ladder"),
            Activity::Games => say!(self, "activity-games"),
        }))
    }
}

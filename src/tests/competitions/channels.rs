//! What befalls the club's and the league's channels, and what the moderator does when told of it.

use std::time::Duration;

use super::simulation::{SERVER, Simulation};
use crate::app::protocol::Failure;
use crate::model::{ChannelId, DAY, HOUR, MessageId, WallTime};
use crate::tests::support::{DM, Posted, person};

/// Something has gone wrong, and has not yet been seen to be right again.
#[derive(Clone, Copy)]
pub struct Trouble {
    /// The chat had this many messages when it began.
    first_message: usize,
    began_at: WallTime,
    last_mishap_at: WallTime,
    lock: Option<(ChannelId, WallTime)>,
}

impl Simulation {
    /// The names of the league's channel and the club's.
    pub fn homes(&mut self) -> [String; 2] {
        let channels = self.home_ids();
        channels.map(|it| format!("#{}", self.script.world.channel(it).name))
    }

    fn home_ids(&mut self) -> [ChannelId; 2] {
        self.read(|tx| {
            let league = tx.current_season(SERVER)?.unwrap().terms.channel;
            Ok([league, tx.club_even_if_gone(SERVER)?.unwrap().channel])
        })
    }

    /// A mishap is likeliest as a season is about to start or end.
    pub fn trouble_a_channel(&mut self) {
        let [league, club] = self.home_ids();
        let is_at_a_turn = self.read(|tx| {
            let (season, now) = (tx.current_season(SERVER)?.unwrap(), tx.stopwatch()?.playing);
            let is_starting = season.due(now).is_some_and(|due| due < now + DAY);
            Ok(is_starting || (1..4).contains(&tx.running_games_of_season(season.id)?.len()))
        });
        if self.trouble.is_some() || (!is_at_a_turn && self.rng.u32(0..3) > 0) {
            return;
        }
        let world = &self.script.world;
        self.trouble = Some(Trouble {
            first_message: world.messages.len(),
            began_at: world.now,
            last_mishap_at: world.now,
            lock: None,
        });
        // Each kind has its turn, so that a short simulation has them all.
        let turn = self.counts.get("trouble").copied().unwrap_or(0);
        self.count("trouble");
        match turn % 7 {
            _ if is_at_a_turn && self.rng.bool() => self.lock(league),
            0 => self.lock(club),
            1 => self.delete_channel(league, false),
            2 | 3 => self.delete_posts(),
            4 => self.delete_channel(league, true),
            5 => self.remove_the_bot(),
            _ => self.delete_channel(club, false),
        }
    }

    fn lock(&mut self, channel: ChannelId) {
        let world = &mut self.script.world;
        world.channels[channel.0 as usize].fate = Some(Failure::Forbidden);
        let until = world.now + HOUR * self.rng.u32(1..60);
        self.trouble.as_mut().unwrap().lock = Some((channel, until));
        self.count("lock");
    }

    fn delete_channel(&mut self, channel: ChannelId, is_private: bool) {
        if is_private {
            let hidden = (channel, person("outsider").id);
            self.script.world.members.hidden.insert(hidden);
            self.script.act("! Discord announces new permissions");
        }
        let name = &self.script.world.channel(channel).name;
        self.script.act(&match self.rng.bool() {
            true => format!("! Discord announces the deletion of #{name}"),
            false => format!("! #{name} is deleted"),
        });
        self.count("lost channel");
    }

    fn delete_posts(&mut self) {
        let season = self.read(|tx| tx.current_season(SERVER)).unwrap();
        let post = if season.has_begun() {
            "table"
        } else {
            "sign-up"
        };
        self.script.act(&format!("! somebody deletes the {post}"));
        self.script.act("! somebody deletes the panel");
        self.count("deleted post");
    }

    fn remove_the_bot(&mut self) {
        self.script.act("! server becomes Removed");
        self.script.world.wait(3 * DAY);
        self.script.act("! server becomes Present");
        self.trouble.as_mut().unwrap().last_mishap_at = self.script.world.now;
        self.count("removal");
    }

    /// A day after the last mishap, every standing post is right, or the moderator has been told.
    pub fn check_the_trouble(&mut self) {
        let now = self.script.world.now;
        let Some(mut trouble) = self.trouble else {
            return;
        };
        if let Some((channel, _)) = trouble.lock.take_if(|&mut (_, until)| until <= now) {
            self.script.world.channels[channel.0 as usize].fate = None;
            trouble.last_mishap_at = now;
            self.trouble = Some(trouble);
        }
        if now.since(trouble.last_mishap_at) < DAY + self.time_offline {
            return;
        }
        if let Err(flaw) = self.check_what_stands() {
            let is_an_alert =
                |it: &&Posted| it.channel == DM && it.viewer == Some(person("mod").id);
            let alerts = self.script.world.messages[trouble.first_message..]
                .iter()
                .filter(is_an_alert);
            let alerts = Vec::from_iter(alerts.map(|it| it.message.text.clone()));
            assert!(!alerts.is_empty(), "nobody was told that {flaw}");
            assert!(
                alerts
                    .iter()
                    .all(|it| alerts.iter().filter(|other| *other == it).count() == 1),
                "{alerts:?}"
            );
            self.count("alert");
            return self.follow_the_advice(&alerts.concat());
        }
        self.time_in_trouble += now.since(trouble.began_at);
        self.boards_owed = self.seen.boards.clone();
        self.trouble = None;
        self.time_offline = Duration::ZERO;
        if self.homes().is_sorted_by(|league, club| league == club) {
            let channel = self.new_channel();
            self.act(&format!("mod {channel}: /panel"));
        }
    }

    fn follow_the_advice(&mut self, advice: &str) {
        if advice.contains("A channel has been deleted") {
            let channel = self.new_channel();
            self.script
                .ask(&format!("mod {channel}: /samurai-admin move"));
            self.script.ask(&format!("mod {channel}: [Confirm]"));
            self.count("move");
        } else {
            self.script.ask("mod: [Try again]");
        }
        let world = &self.script.world;
        let trouble = self.trouble.as_mut().unwrap();
        if trouble.lock.is_none() {
            trouble.first_message = world.messages.len();
            trouble.last_mishap_at = world.now;
        }
        self.finish_step();
    }

    fn new_channel(&mut self) -> String {
        let name = format!("#channel-{}", self.script.world.channels.len());
        self.script.act(&format!("! {name} is created"));
        name
    }

    /// Whether members can still come upon the message.
    pub fn stands(&self, id: MessageId) -> bool {
        let world = &self.script.world;
        !world.deleted.contains(&id)
            && world.fate_of(world.posted(id).channel) != Some(Failure::ChannelGone)
    }

    /// Says what is missing from the chat. What stands there is checked after every step without trouble.
    fn check_what_stands(&mut self) -> Result<(), String> {
        let season = self.read(|tx| tx.current_season(SERVER)).unwrap();
        let homes = self.home_ids();
        let world = &self.script.world;
        if homes.iter().any(|&it| world.fate_of(it).is_some()) {
            return Err("a channel takes no posts".to_owned());
        }
        let is_a_panel = |id: &MessageId| {
            world
                .posted(*id)
                .message
                .text
                .starts_with("**Samurai club**")
        };
        let panels = (0..world.messages.len() as u64)
            .map(MessageId)
            .filter(is_a_panel);
        let panels = panels.filter(|&id| self.stands(id)).count();
        assert!(panels <= 1);
        let is_missing = |post: &_| self.standing(season.id, *post).is_empty();
        if panels == 0 || season.standing_posts().iter().any(is_missing) {
            return Err("a post is missing".to_owned());
        }
        for id in Vec::from_iter(self.running.keys().copied()) {
            let game = self.script.world.app.game(id).unwrap();
            let has_a_board = game
                .current_post()
                .is_some_and(|it| self.stands(it.message));
            if game.venue.parent.is_none() || !has_a_board {
                return Err(format!("game {id} has no thread with its board"));
            }
        }
        Ok(())
    }
}

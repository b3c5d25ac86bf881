//! `samurai status`: how the bot is, from outside it. It asks Discord nothing.

use std::io::{self, Write};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use serde::Serialize;

use super::checkup::{Bot, Checkup, in_words};
use super::report::Report;
use crate::cli::findings::Findings;
use crate::model::{DAY, WallTime};
use crate::store::{self, Backups, Usage};

const LATELY: Duration = DAY.saturating_mul(7);

#[derive(Serialize)]
pub struct Status {
    needs_the_host: bool,
    #[serde(flatten)]
    checkup: Checkup,
    last_7_days: Option<Usage>,
    #[serde(skip)]
    makes_backups: bool,
}

/// Fails if something needs the host.
pub fn run(backups: &Backups, as_json: bool) -> Result<()> {
    let status = Status::find(backups);
    let mut findings = Findings::default();
    if as_json {
        writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&status)?)?;
        findings.faults = status.checkup.faults.len();
    } else {
        status.print(&mut findings, None)?;
    }
    findings.verdict()
}

impl Status {
    pub fn find(backups: &Backups) -> Self {
        let (database, now) = (&backups.database, WallTime::from(SystemTime::now()));
        // It is an error only for a bot that runs on files which have been displaced.
        let is_running = store::is_running(database).unwrap_or(true);
        let bot = match Report::load(database) {
            _ if !is_running => Bot::Stopped,
            Some((at, report)) if at.distance_to(now) < 3 * Report::RENEWED_AFTER => {
                Bot::Running(report)
            }
            _ => Bot::Silent,
        };
        let checkup = Checkup::of(&bot, backups, now);
        let usage = store::look_into(database, |tx| tx.usage_since(now - LATELY));
        Self {
            needs_the_host: !checkup.faults.is_empty(),
            checkup,
            last_7_days: usage.ok().flatten(),
            makes_backups: backups.days > 0,
        }
    }

    /// A fault on the topic that is `known` already is left out.
    pub fn print(&self, findings: &mut Findings, known: Option<&str>) -> io::Result<()> {
        let faults = &self.checkup.faults;
        for (topic, text) in self.facts() {
            if let Some(text) = text.filter(|_| faults.iter().all(|it| it.topic != topic)) {
                findings.ok(topic, &text)?;
            }
        }
        for fault in faults.iter().filter(|it| Some(it.topic.as_str()) != known) {
            findings.fault(
                &fault.topic,
                &format!("{}. {}", fault.problem, fault.remedy),
            )?;
        }
        Ok(())
    }

    fn facts(&self) -> [(&'static str, Option<String>); 6] {
        let checkup = &self.checkup;
        let connection = match checkup.is_in_touch {
            true => "in touch with Discord",
            false => "not in touch with Discord just now",
        };
        let backups = match &checkup.newest_backup {
            _ if !self.makes_backups => "none are made, as BACKUP_DAYS is 0".to_owned(),
            Some(newest) => {
                let age = in_words(Duration::from_secs(newest.age_seconds));
                format!("the newest is {}, {age} old", newest.file.display())
            }
            None => "none yet".to_owned(),
        };
        let outbox = checkup.outbox.map(|it| {
            format!(
                "{} to send, and {} waiting for a closed channel",
                it.waiting, it.waiting_for_their_channel
            )
        });
        let usage = self.last_7_days.map(|it| {
            format!(
                "servers {}, players {}, games {}, moves {}",
                it.servers, it.players, it.games, it.moves
            )
        });
        let is_readable = checkup.faults.iter().all(|it| it.topic != "database");
        [
            ("bot", Some("running".to_owned())),
            (
                "connection",
                checkup.is_running.then(|| connection.to_owned()),
            ),
            ("backups", is_readable.then_some(backups)),
            ("outbox", outbox),
            (
                "disk",
                checkup
                    .free_bytes
                    .map(|free| format!("{} MiB free", free >> 20)),
            ),
            ("last 7 days", usage),
        ]
    }
}

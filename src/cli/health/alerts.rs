//! Tells the application's owner of each lasting fault: once, and again when it is over.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot};

use super::checkup::Fault;
use super::note::Note;
use super::watch::{LatestCheckup, ROUND};
use crate::discord::{Credentials, OwnerDm, Portal, Speed};
use crate::model::MINUTE;

const LASTING: Duration = MINUTE;
/// A fault that comes and goes is one fault. Some take two minutes to show again after a start.
const OVER: Duration = MINUTE.saturating_mul(3);
const STOPPED: &str = "stopped";

pub struct Alerts {
    /// It keeps `told`, so that a restart repeats nothing.
    note: Note,
    /// The problem of each topic that the owner believes to be a fault.
    told: BTreeMap<String, String>,
    /// Since when each topic has been otherwise than the owner believes.
    changed_at: BTreeMap<String, Instant>,
}

/// What one DM says.
#[derive(Debug)]
enum News {
    Begun(Fault),
    Over { topic: String, problem: String },
}

impl Alerts {
    pub fn about(database: &Path) -> Self {
        let note = Note::beside(database, "alerts");
        Self {
            told: note.load().unwrap_or_default(),
            note,
            changed_at: BTreeMap::new(),
        }
    }

    /// Returns the DMs that the bot is to send.
    pub fn start(
        mut self,
        latest: LatestCheckup,
        speed: Speed,
    ) -> io::Result<mpsc::UnboundedReceiver<OwnerDm>> {
        let (to_bot, dms) = mpsc::unbounded_channel();
        thread::Builder::new()
            .name("alerts".to_owned())
            .spawn(move || {
                // A DM whose answer was lost may have landed, so a topic keeps its nonce until one is known to.
                let mut nonces = BTreeMap::new();
                loop {
                    thread::sleep(speed.shorten(ROUND));
                    let Some(checkup) = latest.get() else {
                        continue;
                    };
                    for news in self.due(&checkup.faults, Instant::now(), speed) {
                        let nonce = *nonces
                            .entry(news.topic().to_owned())
                            .or_insert_with(|| fastrand::u64(..));
                        let (outcome, answer) = oneshot::channel();
                        let _ = to_bot.send(OwnerDm {
                            text: news.text(),
                            nonce,
                            outcome,
                        });
                        match answer.blocking_recv() {
                            Ok(Ok(())) => {
                                nonces.remove(news.topic());
                                self.note_told(news);
                            }
                            Ok(Err(pause)) => {
                                thread::sleep(pause);
                                break;
                            }
                            Err(_has_stopped) => return,
                        }
                    }
                }
            })?;
        Ok(dms)
    }

    /// A supervisor starts the bot again and again, and the owner must hear of that only once.
    pub fn tell_of_a_stop(mut self, credentials: &Credentials, error: &anyhow::Error) {
        if self.told.contains_key(STOPPED) {
            return;
        }
        let news = News::Begun(Fault {
            topic: STOPPED.to_owned(),
            problem: "the bot has stopped".to_owned(),
            remedy: format!("It says: {error:#}"),
        });
        // Without the database's folder, only Discord can remember.
        let is_in_doubt = self.note.save(&self.told).is_err();
        if Portal::open(credentials)
            .and_then(|it| it.tell_the_owner(&news.text(), is_in_doubt))
            .is_ok()
        {
            self.note_told(news);
        }
    }

    fn due(&mut self, faults: &[Fault], now: Instant, speed: Speed) -> Vec<News> {
        let begun = faults
            .iter()
            .filter(|it| !self.told.contains_key(&it.topic));
        let over = self
            .told
            .iter()
            .filter(|(topic, _)| faults.iter().all(|it| it.topic != **topic));
        let over = over.map(|(topic, problem)| News::Over {
            topic: topic.clone(),
            problem: problem.clone(),
        });
        let mut changes = Vec::from_iter(begun.cloned().map(News::Begun).chain(over));

        let topics = BTreeSet::from_iter(changes.iter().map(News::topic));
        self.changed_at
            .retain(|topic, _| topics.contains(topic.as_str()));
        changes.retain(|news| {
            let since = *self
                .changed_at
                .entry(news.topic().to_owned())
                .or_insert(now);
            let patience = match news {
                News::Begun(_) => LASTING,
                News::Over { .. } => OVER,
            };
            now - since >= speed.shorten(patience)
        });
        changes
    }

    fn note_told(&mut self, news: News) {
        self.changed_at.remove(news.topic());
        match news {
            News::Begun(fault) => self.told.insert(fault.topic, fault.problem),
            News::Over { topic, .. } => self.told.remove(&topic),
        };
        // On a full disk it is remembered for as long as the bot runs.
        let _ = self.note.save(&self.told);
    }
}

impl News {
    fn topic(&self) -> &str {
        let (Self::Begun(Fault { topic, .. }) | Self::Over { topic, .. }) = self;
        topic
    }

    fn text(&self) -> String {
        match self {
            Self::Begun(Fault {
                topic,
                problem,
                remedy,
            }) => {
                format!(
                    "⚠️ **Samurai needs its host** ({topic})\nThe problem: {problem}.\n{remedy}."
                )
            }
            Self::Over { topic, problem } => {
                format!("✅ **This is over** ({topic})\n-# The problem was: {problem}.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_lasts_is_told_and_a_restart_repeats_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let start = Instant::now();
        let disk = [Fault {
            topic: "disk".to_owned(),
            problem: "it is full".to_owned(),
            remedy: "Empty it".to_owned(),
        }];
        let mut alerts = Alerts::about(&folder.path().join("db"));
        let mut sent = Vec::new();
        // One letter a minute: x for the fault, and R for the fault just after a restart.
        for (minute, state) in (0..).zip("x.x.xxx..xRxx.....".chars()) {
            if state == 'R' {
                alerts = Alerts::about(&folder.path().join("db"));
            }
            let faults = if state == '.' { &[][..] } else { &disk };
            for news in alerts.due(faults, start + minute * MINUTE, Speed::USUAL) {
                sent.push((minute, matches!(news, News::Begun(_))));
                alerts.note_told(news);
            }
        }
        assert_eq!(sent, [(5, true), (16, false)]);
    }
}

//! A season's public posts, as they should read now.

use super::names::Names;
use super::sign_up::{self, join_button, leave_button};
use super::table::TableView;
use crate::app::lifecycle::Work;
use crate::app::lifecycle::league::ending::kept_promotions;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, countdown, say, small};
use crate::model::{LeaguePost, Mark, Season, SeasonStage, Table, UserId};
use crate::store::StoreResult;

/// There is none if there is no longer anything to say.
pub fn compose(work: Work<'_>, season: &Season, post: LeaguePost) -> StoreResult<Option<Message>> {
    let words = work.public_words(season.terms.server, season.terms.language)?;
    let posts = Posts {
        work,
        words,
        season,
        title: words.season_title(season),
    };
    Ok(match post {
        LeaguePost::SignUp => Some(posts.sign_up()?),
        LeaguePost::Extended => posts.extended(),
        LeaguePost::Stopped => Some(posts.stopped().into()),
        LeaguePost::Start { .. } | LeaguePost::Overtime { .. } if !season.is_playing() => None,
        LeaguePost::Start { first_division } => posts.start(first_division)?,
        LeaguePost::Table { division } => Some(posts.table(division)?),
        LeaguePost::Overtime { first_division } => posts.overtime(first_division)?,
        LeaguePost::End => Some(posts.end()?),
        LeaguePost::Entered { first } => posts.entered(first)?,
        LeaguePost::Cancelled {
            first_division,
            is_played_on,
        } => posts.cancelled(first_division, is_played_on)?,
        LeaguePost::NewChampion => Some(posts.new_champion()?),
    })
}

struct Posts<'a> {
    work: Work<'a>,
    words: Words,
    season: &'a Season,
    title: String,
}

impl Posts<'_> {
    fn sign_up(&self) -> StoreResult<Message> {
        let Self {
            work,
            words,
            season,
            ..
        } = *self;
        Ok(match season.stage {
            SeasonStage::SignUp { .. } => {
                let learn = Button::new(say!(words, "button-learn"), Control::Learn);
                let buttons = [
                    join_button(words, season),
                    leave_button(words, season),
                    learn,
                ];
                sign_up::text(work, words, season, &[])?.with_buttons(buttons)
            }
            _ if season.has_begun() => {
                Message::from(say!(words, "sign-up-closed", season = &self.title))
                    .with_buttons([self.league_button(0)])
            }
            _ => self.stopped().into(),
        })
    }

    fn extended(&self) -> Option<Message> {
        let SeasonStage::SignUp {
            ends: Some(ends), ..
        } = self.season.stage
        else {
            return None;
        };
        let text = say!(
            self.words,
            "sign-up-extended",
            season = &self.title,
            fewest = Season::FEWEST_ENTRANTS,
            countdown = countdown(self.work.now.at(ends).wall)
        );
        Some(Message::from(text).with_buttons([join_button(self.words, self.season)]))
    }

    fn stopped(&self) -> String {
        let (words, title) = (self.words, &self.title);
        match self.season.stage {
            SeasonStage::CalledOff => {
                say!(
                    words,
                    "league-called-off",
                    season = title,
                    fewest = Season::FEWEST_ENTRANTS
                )
            }
            _ => say!(words, "league-cancelled", season = title),
        }
    }

    fn start(&self, first_division: u32) -> StoreResult<Option<Message>> {
        let heading = say!(self.words, "league-start", season = &self.title);
        self.call(heading, first_division, everybody)
    }

    fn cancelled(&self, first_division: u32, is_played_on: bool) -> StoreResult<Option<Message>> {
        let heading = match is_played_on {
            true => say!(
                self.words,
                "league-cancelled-played-on",
                season = &self.title
            ),
            false => say!(self.words, "league-cancelled-aborted", season = &self.title),
        };
        self.call(heading, first_division, everybody)
    }

    fn entered(&self, first: usize) -> StoreResult<Option<Message>> {
        let Self {
            work,
            words,
            season,
            ..
        } = *self;
        let entries = work.tx.entries(season.id)?.into_iter();
        let pings = Vec::from_iter(entries.skip(first).take(Season::ENTRANTS_A_POST));
        if pings.is_empty() || !season.is_signing_up() {
            return Ok(None);
        }
        let names = Names::of(work, season.terms.server, pings.iter().copied())?;
        let mentions = Vec::from_iter(pings.iter().map(|&player| names.mention(player)));
        let heading = say!(words, "sign-up-entered", season = &self.title);
        let message = Message::from_lines([heading, mentions.join(" ")]).pinging(pings);
        Ok(Some(message.with_buttons([leave_button(words, season)])))
    }

    fn overtime(&self, first_division: u32) -> StoreResult<Option<Message>> {
        let weeks = Season::WEEKS_BEFORE_OVERTIME;
        let heading = say!(
            self.words,
            "league-overtime",
            season = &self.title,
            weeks = weeks
        );
        let still_playing = |table: &Table| {
            let entrants = table.remaining().map(|row| &row.entrant);
            let playing = entrants.filter(|entrant| {
                let mut games = table.games_of(entrant);
                games.any(|(game, colour)| game.mark(colour) == Mark::Running)
            });
            playing.map(|entrant| entrant.player).collect()
        };
        self.call(heading, first_division, still_playing)
    }

    /// Pings whom `pick` chooses from each of the divisions that one post has room for.
    fn call(
        &self,
        heading: String,
        first_division: u32,
        pick: impl Fn(&Table) -> Vec<UserId>,
    ) -> StoreResult<Option<Message>> {
        let Self {
            work,
            words,
            season,
            ..
        } = *self;
        let mut divisions = Vec::new();
        for number in (first_division..=season.divisions).take(Season::DIVISIONS_A_POST as usize) {
            divisions.push((number, pick(&work.tx.table(season.id, number)?)));
        }
        divisions.retain(|(_, players)| !players.is_empty());
        if divisions.is_empty() {
            return Ok(None);
        }
        let pings = Vec::from_iter(divisions.iter().flat_map(|(_, players)| players.clone()));
        let names = Names::of(work, season.terms.server, pings.iter().copied())?;
        let with_labels = |label: &dyn Fn(u32) -> String| {
            let line = |(number, players): &(u32, Vec<UserId>)| {
                let mentions = Vec::from_iter(players.iter().map(|&player| names.mention(player)));
                format!("**{}** {}", label(*number), mentions.join(" "))
            };
            let lines = std::iter::once(heading.clone()).chain(divisions.iter().map(line));
            Message::from_lines(lines).pinging(pings.clone())
        };
        let mut message = with_labels(&|number| say!(words, "division", number = number));
        if !message.fits() {
            message = with_labels(&|number| number.to_string());
        }
        Ok(Some(message.with_buttons([self.league_button(0)])))
    }

    fn table(&self, division: u32) -> StoreResult<Message> {
        let view = TableView::new(self.work, self.words, self.season, division)?;
        let mut names = Names::of(self.work, self.season.terms.server, view.people())?;
        let text = names.fit(|names| Message::from_lines(view.lines(names)));
        Ok(text
            .with_picture(view.picture(&names))
            .with_buttons([self.league_button(division)]))
    }

    fn end(&self) -> StoreResult<Message> {
        let heading = say!(self.words, "league-end", season = &self.title);
        self.outcome(heading, &kept_promotions(self.work, self.season)?)
    }

    fn new_champion(&self) -> StoreResult<Message> {
        self.outcome(
            say!(self.words, "league-corrected", season = &self.title),
            &[],
        )
    }

    /// Names the champions, and those who go up to each division.
    fn outcome(&self, heading: String, promoted: &[Vec<UserId>]) -> StoreResult<Message> {
        let Self {
            work,
            words,
            season,
            ..
        } = *self;
        let champions = work.tx.table(season.id, 1)?.winners();
        let named = promoted.iter().flatten().chain(&champions).copied();
        let mut names = Names::of(work, season.terms.server, named)?;
        let mut pings = champions.clone();
        pings.retain(|champion| champion.anonymous_number().is_none());
        let message = names.fit(|names| {
            let title = say!(
                words,
                "league-champions",
                count = champions.len(),
                players = names.list(&champions)
            );
            let mut lines = vec![heading.clone(), title];
            let promotions = (1..)
                .zip(promoted)
                .filter(|(_, players)| !players.is_empty());
            let promotions = Vec::from_iter(
                promotions
                    .map(|(to, players): (u32, _)| format!("⬆️ {} ({to})", names.list(players))),
            );
            lines
                .extend((!promotions.is_empty()).then(|| small(&say!(words, "league-promotions"))));
            lines.extend(promotions);
            Message::from_lines(lines).pinging(pings.clone())
        });
        Ok(message.with_buttons([self.league_button(0)]))
    }

    fn league_button(&self, division: u32) -> Button {
        let control = Control::Season(self.season.id, division);
        Button::new(say!(self.words, "button-league"), control)
    }
}

fn everybody(table: &Table) -> Vec<UserId> {
    table.remaining().map(|row| row.entrant.player).collect()
}

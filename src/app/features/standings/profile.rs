//! One player's history on a server.

use std::cmp::Ordering;
use std::time::Duration;

use super::leaderboard;
use crate::app::interaction::{Context, HandlerResult, Page, servers};
use crate::app::lifecycle;
use crate::app::protocol::options::Invitee;
use crate::app::protocol::{Button, Control, Drawing, MENU_ENTRIES, Message, Picture};
use crate::app::wording::{Words, date, date_and_time, listed_game_link, mention, say};
use crate::model::{GameId, GameResult, Player, Rating, ServerId, Tally, Tier, UserId};
use crate::render::Chart;
use crate::rules::Colour;
use crate::store::Standings;

const GAMES_PER_PAGE: usize = 6;
/// A line with its link can take 200 of a message's 2,000 characters.
const MOST_RUNNING_LINES: usize = 3;
/// With a page of past games, these fill one menu.
const MOST_RUNNING_ENTRIES: usize = MENU_ENTRIES - GAMES_PER_PAGE;

/// A result, and the colour that the profile's player had in it.
type Played = (GameResult, Colour);

struct Profile<'a> {
    cx: &'a Context<'a>,
    words: Words,
    server: ServerId,
    person: Player,
    /// There is none if it is for everybody in the channel.
    reader: Option<UserId>,
    /// Practice and puzzles are the same on every server, and so are not shown of a stranger to this one.
    shows_own_progress: bool,
}

pub fn of(cx: &Context<'_>, named: Option<&Invitee>) -> HandlerResult {
    let person = match named {
        None => &cx.request.user,
        Some(invitee) => invitee
            .person()
            .ok_or_else(|| say!(cx.words, "not-for-bots"))?,
    };
    let server = if person.id == cx.me {
        servers::find(cx, |server| Control::ProfileOn(server, 0))?
    } else {
        cx.server()?.id
    };
    let mut profile = Profile::private(cx, server, person.id)?;
    // Only the store knows whether a member has a namesake.
    if !cx.tx.is_member(person.id, server)? {
        profile.person = person.clone();
        profile.shows_own_progress = !matches!(named, Some(Invitee::Outsider(_)));
    }
    profile.page(0)
}

pub fn show(cx: &Context<'_>, server: ServerId, player: UserId, page: usize) -> HandlerResult {
    // The name of somebody who plays only elsewhere is not this server's to see.
    if !cx.tx.is_member(player, server)? {
        return Ok(say!(cx.words, "profile-empty").into());
    }
    Profile::private(cx, server, player)?.page(page)
}

/// The profile for everybody to see, in `words`.
pub fn in_public(cx: &Context<'_>, words: Words, player: UserId) -> HandlerResult {
    let server = cx.server()?.id;
    if !cx.tx.is_member(player, server)? {
        return Err(say!(cx.words, "profile-empty").into());
    }
    let profile = Profile {
        words,
        reader: None,
        ..Profile::private(cx, server, player)?
    };
    let latest_first = profile.results()?;
    let mut lines = profile.overview(&latest_first)?;
    lines.extend(profile.running_games()?.0);
    let mut message = Message::from_lines(lines);
    message.picture = chart(words, &latest_first);
    Ok(message)
}

impl<'a> Profile<'a> {
    fn private(cx: &'a Context<'a>, server: ServerId, player: UserId) -> HandlerResult<Self> {
        Ok(Self {
            cx,
            words: cx.words,
            server,
            person: cx.tx.known_player(player, server)?,
            reader: Some(cx.me),
            shows_own_progress: true,
        })
    }

    fn page(&self, number: usize) -> HandlerResult {
        let Self {
            cx, words, server, ..
        } = *self;
        let player = self.person.id;
        let latest_first = self.results()?;
        let mut lines = Vec::from_iter(servers::heading(cx, server));
        lines.extend(self.overview(&latest_first)?);
        let (running, mut openable) = self.running_games()?;
        lines.extend(running);

        let page = Page::of(&latest_first, GAMES_PER_PAGE, number);
        lines.extend((!page.items.is_empty()).then(|| say!(words, "profile-past")));
        for played @ (result, _) in page.items {
            lines.push(past_game(cx, server, played)?);
            let is_mine = Colour::ALL.iter().any(|&it| result.players[it] == cx.me);
            openable.extend(
                (is_mine || cx.can_anybody_watch(result.game, result.channels))
                    .then_some(result.game),
            );
        }
        lines.extend(page.footer(words));

        let entry = |game: GameId| {
            Button::new(
                say!(words, "game-name", game = game.0),
                Control::Board(game),
            )
        };
        let mut buttons = page.buttons(words, |page| match cx.server_id() {
            Some(_) => Control::Profile(player, page),
            None => Control::ProfileOn(server, page),
        });
        let share = cx.share_button(Control::ShareProfile(player));
        buttons.extend(share.filter(|_| !latest_first.is_empty()));
        let mut message = Message::from_lines(lines)
            .with_menu(&say!(words, "pick-board"), openable.into_iter().map(entry))
            .with_buttons(buttons);
        message.picture = chart(words, &latest_first);
        Ok(message)
    }

    /// The latest comes first.
    fn results(&self) -> HandlerResult<Vec<Played>> {
        let player = self.person.id;
        let with_colour = |result: GameResult| {
            let is_black = result.players[Colour::Black] == player;
            (result, Colour::ALL[usize::from(is_black)])
        };
        let results = self.cx.tx.results_of(self.server, player)?;
        Ok(results.into_iter().rev().map(with_colour).collect())
    }

    fn overview(&self, latest_first: &[Played]) -> HandlerResult<Vec<String>> {
        let Self {
            cx,
            words,
            server,
            ref person,
            ..
        } = *self;
        let mut lines = vec![headline(cx, words, server, person)?];
        lines.extend(self.honours()?);
        let mut to_come = Duration::ZERO;
        if let Some(vacation) = cx.tx.vacation(person.id)? {
            to_come = vacation.finish.since(cx.now.playing);
            let until = date_and_time(cx.now.at(vacation.finish).wall);
            lines.push(say!(words, "away", player = mention(person), until = until));
        }
        if self.reader == Some(person.id) {
            let left = lifecycle::vacations::allowance_left(cx.work(), person.id)?;
            let left = words.vacation_days(left + to_come);
            lines.push(say!(words, "profile-vacation", left = left));
        }
        if latest_first.is_empty() {
            lines.push(say!(words, "profile-empty"));
        } else {
            let rival = self.reader.filter(|&reader| reader != person.id);
            lines.extend(summary(words, rival, latest_first));
        }
        if self.shows_own_progress {
            lines.extend(words.practice_progress(&cx.tx.practice_record(person.id)?));
        }
        let attempt = cx
            .tx
            .attempt(person.id)?
            .filter(|_| self.shows_own_progress);
        let days = attempt.map_or(0, |it| it.streak.length_on(cx.now.wall.day()));
        lines.extend((days > 0).then(|| say!(words, "profile-puzzles", days = days)));
        Ok(lines)
    }

    /// The player's titles, with the latest by name, and their place on the ladder.
    fn honours(&self) -> HandlerResult<Vec<String>> {
        let Self {
            cx, words, server, ..
        } = *self;
        let titles = cx.tx.titles(server, self.person.id)?;
        let titles = titles.first().map(|latest| {
            say!(
                words,
                "profile-titles",
                titles = titles.len(),
                season = words.season_title(latest)
            )
        });
        let place = cx.tx.ladder(server)?.place_of(self.person.id);
        let place = place.map(|place| say!(words, "profile-ladder", place = place));
        Ok(titles.into_iter().chain(place).collect())
    }

    /// The lines on those that the reader may watch, and which games those are.
    fn running_games(&self) -> HandlerResult<(Vec<String>, Vec<GameId>)> {
        let Self {
            cx, words, server, ..
        } = *self;
        let mut games = cx.tx.running_summaries_of(self.person.id, Some(server))?;
        games.retain(|game| {
            let is_readers = self.reader.is_some_and(|reader| game.has_player(reader));
            is_readers || cx.can_anybody_watch(game.id, [game.began_in, game.channel])
        });
        games.reverse();
        let heading = || say!(words, "profile-running", games = games.len());
        let mut lines = Vec::from_iter((!games.is_empty()).then(heading));
        for game in games.iter().take(MOST_RUNNING_LINES) {
            let theirs = !game.colour_of(self.person.id).unwrap_or(Colour::Red);
            let number = cx.tx.count_moves(game.id)? + 1;
            lines.push(say!(
                words,
                "game-against",
                game = listed_game_link(words, game),
                opponent = cx.mention(game.user(theirs), server)?,
                state = say!(words, "listed-move", number = number)
            ));
        }
        let ids = games.iter().take(MOST_RUNNING_ENTRIES).map(|game| game.id);
        Ok((lines, ids.collect()))
    }
}

fn headline(
    cx: &Context<'_>,
    words: Words,
    server: ServerId,
    person: &Player,
) -> HandlerResult<String> {
    let now = cx.now.wall;
    let name = mention(person);
    let player = person.id;
    let standing = cx.tx.standing(Standings::Shown, server, player)?;
    let Some(standing) = standing.filter(|standing| standing.tier(now) != Tier::Unrated) else {
        return Ok(say!(words, "profile-unrated", player = name));
    };
    let rating = standing.rating_at(now);
    let mut parts = vec![say!(
        words,
        "profile-rating",
        player = name,
        rating = rating.value.round(),
        deviation = rating.deviation.round(),
    )];
    parts.extend((standing.tier(now) == Tier::Provisional).then(|| say!(words, "provisional")));
    let place = leaderboard::place_of(cx, server, player)?;
    parts.extend(
        place.map(|(rank, players)| say!(words, "profile-rank", rank = rank, players = players)),
    );
    Ok(parts.join(" · "))
}

/// The record against `rival` is included.
fn summary(words: Words, rival: Option<UserId>, latest_first: &[Played]) -> Vec<String> {
    let score = |(result, colour): &Played| result.score(*colour);
    let record = |counts: &dyn Fn(&Played) -> bool| {
        words.record(
            latest_first
                .iter()
                .filter(|played| counts(played))
                .map(score)
                .collect::<Tally>(),
        )
    };
    let mut lines = Vec::from(Colour::ALL.map(|colour| {
        let record = record(&|(_, had)| *had == colour);
        say!(
            words,
            "profile-colour",
            colour = words.colour(colour),
            record = record
        )
    }));
    if let Some(run) = latest_first.chunk_by(|a, b| score(a) == score(b)).next() {
        lines.push(match score(&run[0]) {
            Ordering::Greater => say!(words, "streak-wins", games = run.len()),
            Ordering::Less => say!(words, "streak-losses", games = run.len()),
            Ordering::Equal => say!(words, "streak-draws", games = run.len()),
        });
    }
    if let Some(rival) = rival {
        let record = record(&|(result, had)| result.players[!*had] == rival);
        lines.push(say!(words, "profile-against-you", record = record));
    }
    lines
}

fn past_game(
    cx: &Context<'_>,
    server: ServerId,
    (result, colour): &Played,
) -> HandlerResult<String> {
    let words = cx.words;
    let opponent = cx.mention(result.players[!*colour], server)?;
    let outcome = match result.score(*colour) {
        Ordering::Greater => say!(words, "past-won", opponent = opponent),
        Ordering::Less => say!(words, "past-lost", opponent = opponent),
        Ordering::Equal => say!(words, "past-drawn", opponent = opponent),
    };
    let stake = match result.changes {
        Some(changes) => format!("{:+}", changes[*colour].shown()),
        None => say!(words, "past-casual"),
    };
    let name = say!(words, "game-name", game = result.game.0);
    let date = date(result.ended_at);
    Ok(format!("{name} · {date} · {outcome} · {stake}"))
}

fn chart(words: Words, latest_first: &[Played]) -> Option<Picture> {
    let after = |(result, colour): &Played| Some(result.changes?[*colour].after);
    let mut ratings = vec![Rating::START.value];
    ratings.extend(latest_first.iter().rev().filter_map(after));
    let &[_, .., latest] = &ratings[..] else {
        return None;
    };
    let title = say!(words, "chart-title", games = ratings.len() - 1);
    let alt = say!(
        words,
        "chart-alt",
        title = &title,
        lowest = ratings.iter().copied().fold(latest, f64::min).round(),
        highest = ratings.iter().copied().fold(latest, f64::max).round(),
        latest = latest.round(),
    );
    let drawing = Drawing::Chart(Chart { title, ratings });
    Some(Picture { drawing, alt })
}

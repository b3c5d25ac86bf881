//! Works out which game a command is about, and asks when that is not certain.

use super::context::{Answer, Context, Stop};
use super::control::{Control, Stage};
use super::reply::{Button, MOST_ENTRIES, Message};
use super::request::ChannelKind;
use super::wording::{mention, say};
use super::{clocks, explore, seat};
use crate::model::{Format, GameId, Match, OfferKind, Span, Stakes, TimeControl, UserId};
use crate::rules::{Announcement, Colour};

/// How many of a player's latest games are offered beside the running ones.
pub const FINISHED_GAMES: u32 = 10;

/// What is to be done with the game.
#[derive(Clone, Copy)]
pub enum Intent<'a> {
    /// `None` while the announcement is still being typed.
    Move(Option<&'a Announcement>),
    Board {
        as_text: bool,
    },
    Replay(Format),
    /// With the line that was typed.
    Explore(&'a str),
    Resign,
    Offer(OfferKind),
    Give(Option<Span>),
}

impl Intent<'_> {
    fn applies_to(self, game: &Match) -> bool {
        match self {
            Self::Offer(OfferKind::Takeback) => game.stakes != Stakes::Rated,
            Self::Give(_) => game.clock.control != TimeControl::None,
            _ => true,
        }
    }

    fn control(self, game: &Match, me: UserId) -> Control {
        match self {
            Self::Move(heard) => seat::announce(Stage::Match(game.turn()), heard),
            Self::Replay(Format::Steps) => Control::Replay(game.id, 0),
            Self::Replay(Format::Gif) => Control::Animate(game.id),
            Self::Replay(Format::Record) => Control::Record(game.id),
            Self::Explore(line) => explore::control(game, line),
            Self::Board { as_text: false } => Control::Board(game.id),
            Self::Board { as_text: true } => Control::BoardText(game.id),
            Self::Resign => Control::AskResign(game.id),
            Self::Offer(OfferKind::Draw) => Control::OfferDraw(game.turn()),
            Self::Offer(OfferKind::Takeback) => Control::AskTakeback(game.turn()),
            Self::Give(gift) => clocks::gift_control(game, me, gift),
        }
    }
}

/// `named` is the command's `game` option.
pub fn find(cx: &Context<'_>, named: Option<&str>, intent: Intent<'_>) -> Answer<Match> {
    let mut games = match named {
        Some(text) => called(cx, text)?,
        None => likely(cx, intent)?,
    };
    if games.len() > 1 && matches!(intent, Intent::Move(_)) {
        games.retain(|game| game.waits_for(cx.me));
        if games.is_empty() {
            return Err(say!(cx.words, "no-turn-anywhere").into());
        }
    }
    if games.iter().any(|game| intent.applies_to(game)) {
        games.retain(|game| intent.applies_to(game));
    }
    if games.len() > 1 {
        return Err(which(cx, None, &games, |game| intent.control(game, cx.me)));
    }
    games.pop().ok_or_else(|| say!(cx.words, "no-games").into())
}

/// Asks which of `games` is meant, or the choice that comes `first`.
pub fn which(
    cx: &Context<'_>,
    first: Option<Button>,
    games: &[Match],
    control: impl Fn(&Match) -> Control,
) -> Stop {
    let entry = |game| Button::new(cx.words.game_label(game, cx.me), control(game));
    let question = Message::from(say!(cx.words, "which-game"));
    question
        .with_menu(
            &say!(cx.words, "pick-game"),
            first.into_iter().chain(games.iter().map(entry)),
        )
        .into()
}

/// The asker's running games, those that wait for them first, and then by deadline.
pub fn my_games(cx: &Context<'_>) -> Answer<Vec<Match>> {
    let mut games = cx.tx.running_games_of(cx.me, cx.server_id())?;
    games.sort_by_key(|game| {
        (
            !game.waits_for(cx.me),
            game.deadline().is_none(),
            game.deadline(),
        )
    });
    Ok(games)
}

/// The running games that anyone in this channel may watch.
pub fn games_here(cx: &Context<'_>) -> Answer<Vec<Match>> {
    Ok((cx.tx).running_games_in(cx.request.place.channel, MOST_ENTRIES as u32)?)
}

/// A player's name, or a number as in `12`, `#12` or a suggestion's label.
fn called(cx: &Context<'_>, text: &str) -> Answer<Vec<Match>> {
    let text = text.trim().to_lowercase();
    if let Ok(id) = text.trim_start_matches('#').parse() {
        return Ok(vec![cx.visible_game(id)?]);
    }
    let has_player = |game: &Match| {
        let mut players = Colour::ALL.iter().map(|&colour| &game.players[colour]);
        players.any(|it| {
            it.name().to_lowercase() == text.trim_start_matches('@') || mention(it.id) == text
        })
    };
    for circle in [my_games, games_here] {
        let games: Vec<Match> = circle(cx)?.into_iter().filter(has_player).collect();
        if !games.is_empty() {
            return Ok(games);
        }
    }
    Ok(vec![cx.visible_game(number(cx, &text)?)?])
}

/// The first number in `text`, as in "game 12" or "#12 against Ann".
pub fn number(cx: &Context<'_>, text: &str) -> Answer<GameId> {
    let mut numbers = text.split([' ', '#']).filter_map(|word| word.parse().ok());
    numbers
        .next()
        .ok_or_else(|| say!(cx.words, "no-such-game").into())
}

/// The games that make sense, from the nearest circle that has any.
fn likely(cx: &Context<'_>, intent: Intent<'_>) -> Answer<Vec<Match>> {
    let place = &cx.request.place;
    let is_played_here = |game: &Match| game.venue.channel == place.channel;
    let (mine_here, mut mine): (Vec<_>, Vec<_>) =
        my_games(cx)?.into_iter().partition(is_played_here);
    if !mine_here.is_empty() {
        return Ok(mine_here);
    }
    let is_watching = matches!(
        intent,
        Intent::Board { .. } | Intent::Replay(_) | Intent::Explore(_)
    );
    if matches!(intent, Intent::Replay(_)) && !matches!(place.kind, ChannelKind::Thread { .. }) {
        mine.splice(
            ..0,
            cx.tx
                .finished_games_of(cx.me, cx.server_id(), FINISHED_GAMES)?,
        );
    }
    if matches!(place.kind, ChannelKind::Thread { .. }) || mine.is_empty() {
        let mut others = games_here(cx)?;
        if !is_watching {
            // One is enough to be told that it is somebody else's.
            others.retain(is_played_here);
            others.truncate(1);
        }
        if others.is_empty() {
            others.extend(cx.tx.last_finished_game_in(place.channel)?);
        }
        if !others.is_empty() {
            return Ok(others);
        }
    }
    // A move that comes too late deserves to hear how the game ended.
    if mine.is_empty()
        && matches!(
            intent,
            Intent::Board { .. } | Intent::Move(_) | Intent::Explore(_)
        )
    {
        return Ok(cx.tx.finished_games_of(cx.me, cx.server_id(), 1)?);
    }
    Ok(mine)
}

//! Works out which game a command is about, and asks when that is not certain.

use super::context::{Context, HandlerError, HandlerResult};
use super::game_option::{self, Number};
use super::protocol::{Button, ChannelKind, Control, MENU_ENTRIES, MOST_ENTRIES, Message, Stage};
use super::wording::say;
use super::{clocks, explore, seat};
use crate::model::{
    Format, GameSummary, NameMatch, OfferKind, Span, Stakes, StoredGame, TimeControl, UserId,
};
use crate::rules::Announcement;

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
    fn is_watching(self) -> bool {
        matches!(
            self,
            Self::Board { .. } | Self::Replay(_) | Self::Explore(_)
        )
    }

    fn applies_to(self, game: &StoredGame) -> bool {
        match self {
            Self::Offer(OfferKind::Takeback) => game.stakes != Stakes::Rated,
            Self::Give(_) => game.clock.control != TimeControl::None,
            _ => true,
        }
    }

    fn control(self, game: &StoredGame, me: UserId) -> Control {
        match self {
            Self::Move(heard) => seat::announce(Stage::Game(game.current_revision()), heard),
            Self::Replay(Format::Steps) => Control::Replay(game.id, 0),
            Self::Replay(Format::Gif) => Control::Animate(game.id),
            Self::Replay(Format::Record) => Control::Record(game.id),
            Self::Explore(line) => explore::control(game, line),
            Self::Board { as_text: false } => Control::Board(game.id),
            Self::Board { as_text: true } => Control::BoardText(game.id),
            Self::Resign => Control::AskResign(game.id),
            Self::Offer(OfferKind::Draw) => Control::OfferDraw(game.current_revision()),
            Self::Offer(OfferKind::Takeback) => Control::AskTakeback(game.current_revision()),
            Self::Give(gift) => clocks::gift_control(game, me, gift),
        }
    }
}

/// `named` is the command's `game` option.
pub fn find(
    cx: &Context<'_>,
    named: Option<&str>,
    intent: Intent<'_>,
) -> HandlerResult<StoredGame> {
    let mut games = match named {
        Some(text) => called(cx, text, intent)?,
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
    games: &[StoredGame],
    control: impl Fn(&StoredGame) -> Control,
) -> HandlerError {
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
pub fn my_games(cx: &Context<'_>) -> HandlerResult<Vec<StoredGame>> {
    let mut games = cx.tx.running_games_of(cx.me, cx.server_id())?;
    sort_by_urgency(cx, &mut games);
    Ok(games)
}

fn sort_by_urgency(cx: &Context<'_>, games: &mut [StoredGame]) {
    games.sort_by_key(|game| {
        (
            !game.waits_for(cx.me),
            game.deadline().is_none(),
            game.deadline(),
        )
    });
}

/// The running games that anyone in this channel may watch.
pub fn games_here(cx: &Context<'_>) -> HandlerResult<Vec<StoredGame>> {
    Ok((cx.tx).running_games_in(cx.request.place.channel, MOST_ENTRIES as u32)?)
}

/// The asker's games and, for watching, those of this channel. Finished ones are among them.
pub fn within_reach(cx: &Context<'_>, is_watching: bool) -> HandlerResult<Vec<GameSummary>> {
    let mut games = cx.tx.summaries_of(cx.me, cx.server_id())?;
    if is_watching {
        let here = cx.tx.summaries_in(cx.request.place.channel)?;
        games.extend(here.into_iter().filter(|game| !game.has_player(cx.me)));
    }
    Ok(games)
}

/// The games of the one number or person that `text` means. If it could mean several, this asks.
fn called(cx: &Context<'_>, text: &str, intent: Intent<'_>) -> HandlerResult<Vec<StoredGame>> {
    let numbered = match game_option::number(text) {
        Some(Number::Marked(id)) => return Ok(vec![cx.visible_game(id)?]),
        Some(Number::Possible(id)) => cx.game_if_visible(id)?,
        None => None,
    };
    // A number is not taken for a part of a name, or `1` could mean `Agent 1`.
    let is_only_digits = text.trim().chars().all(char::is_numeric);
    let least = if is_only_digits {
        NameMatch::Whole
    } else {
        NameMatch::Part
    };
    let candidates = within_reach(cx, intent.is_watching())?;
    let people = game_option::people_called(cx, text, least, &candidates)?;
    let meanings = people.len() + usize::from(numbered.is_some());
    let mut games = Vec::from_iter(numbered);
    for theirs in people {
        for summary in likeliest(cx, theirs, intent) {
            if games.len() < MOST_ENTRIES && games.iter().all(|game| game.id != summary.id) {
                games.push(cx.tx.known_game(summary.id)?);
            }
        }
    }
    sort_by_urgency(cx, &mut games);
    match games.len() {
        0 => Err(not_found(cx, text, least)?),
        2.. if meanings > 1 => Err(which(cx, None, &games, |game| intent.control(game, cx.me))),
        _ => Ok(games),
    }
}

/// Somebody who names a player in another's game here is told whose game that is.
fn not_found(cx: &Context<'_>, text: &str, least: NameMatch) -> HandlerResult<HandlerError> {
    let here = cx.tx.summaries_in(cx.request.place.channel)?;
    if let Some(theirs) = game_option::people_called(cx, text, least, &here)?
        .concat()
        .first()
    {
        cx.my_colour(&cx.tx.known_game(theirs.id)?)?;
    }
    Ok(say!(cx.words, "no-such-game").into())
}

/// Of one person's games, those that a command is likely to be about.
fn likeliest(
    cx: &Context<'_>,
    mut games: Vec<GameSummary>,
    intent: Intent<'_>,
) -> Vec<GameSummary> {
    if !matches!(intent, Intent::Replay(_)) {
        let rank = |game: &GameSummary| (game.is_running, game.has_player(cx.me));
        let best = games.iter().map(rank).max();
        games.retain(|game| Some(rank(game)) == best);
    }
    if games.iter().any(|game| !game.is_running) {
        // A command that comes too late only needs to hear how the last game ended.
        games.truncate(if intent.is_watching() {
            MENU_ENTRIES
        } else {
            1
        });
    }
    games
}

/// The games that make sense, from the nearest circle that has any.
fn likely(cx: &Context<'_>, intent: Intent<'_>) -> HandlerResult<Vec<StoredGame>> {
    let place = &cx.request.place;
    let is_played_here = |game: &StoredGame| game.venue.channel == place.channel;
    let (mine_here, mut mine): (Vec<_>, Vec<_>) =
        my_games(cx)?.into_iter().partition(is_played_here);
    if !mine_here.is_empty() {
        return Ok(mine_here);
    }
    if matches!(intent, Intent::Replay(_)) && !matches!(place.kind, ChannelKind::Thread { .. }) {
        mine.splice(
            ..0,
            cx.tx
                .finished_games_of(cx.me, cx.server_id(), FINISHED_GAMES)?,
        );
    }
    if matches!(place.kind, ChannelKind::Thread { .. }) || mine.is_empty() {
        let mut others = games_here(cx)?;
        if !intent.is_watching() {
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

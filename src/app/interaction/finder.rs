//! Works out which game a command is about, and asks when that is not certain.

use std::cmp::Reverse;
use std::time::Duration;

use super::context::Context;
use super::error::{HandlerError, HandlerResult};
use super::game_option;
use super::roster::Roster;
use crate::app::protocol::{
    Action, Button, ChannelKind, Control, MENU_ENTRIES, MOST_ENTRIES, Message,
};
use crate::app::wording::say;
use crate::model::{DAY, GameSummary, HOUR, MINUTE, NameMatch, OfferKind, ServerId, StoredGame};
use crate::store::{Progress, StoreResult};

/// How many of a player's latest games are offered beside the running ones.
pub const FINISHED_GAMES: u32 = 10;

/// A part of a name is looked for in this many of the latest games. A whole name is found in any.
pub const SEARCHED_GAMES: u32 = 200;

/// A move that is typed so soon after the end of a practice game may still be meant for it.
const TIME_TO_NOTICE_THE_END: Duration = MINUTE.saturating_mul(2);

/// What is to be done with the game.
#[derive(Clone, Copy)]
pub enum Intent {
    Move,
    Board,
    Replay,
    Explore,
    Resign,
    Offer(OfferKind),
    Give,
}

/// Makes the control that carries a command out on one game, for a menu of games.
pub type ControlFor<'a> = &'a dyn Fn(&GameSummary) -> Control;

impl Intent {
    fn is_watching(self) -> bool {
        matches!(self, Self::Board | Self::Replay | Self::Explore)
    }

    pub fn applies_to(self, game: &GameSummary) -> bool {
        match self {
            Self::Offer(OfferKind::Takeback) => !game.is_rated,
            Self::Offer(OfferKind::Draw) => !game.is_practice(),
            Self::Give => game.has_clock,
            _ => true,
        }
    }
}

/// `named` is the command's `game` option.
pub fn find(
    cx: &Context<'_>,
    named: Option<&str>,
    intent: Intent,
    control: ControlFor<'_>,
) -> HandlerResult<StoredGame> {
    Ok(cx
        .tx
        .known_game(find_summary(cx, named, intent, control)?.id)?)
}

pub fn find_summary(
    cx: &Context<'_>,
    named: Option<&str>,
    intent: Intent,
    control: ControlFor<'_>,
) -> HandlerResult<GameSummary> {
    let mut games = match named {
        Some(text) => called(cx, text, intent, control)?,
        None => likely(cx, intent)?,
    };
    if games.len() > 1 && matches!(intent, Intent::Move) {
        games.retain(|game| game.waits_for(cx.me) || game.is_practice() || game.is_by_vote());
        if games.is_empty() {
            return Err(no_turn(cx)?.into());
        }
    }
    // Practice is never chosen only because a game against a person would refuse the command.
    if games
        .iter()
        .any(|game| intent.applies_to(game) && !game.is_practice())
    {
        games.retain(|game| intent.applies_to(game));
    } else if !games.iter().any(|game| intent.applies_to(game)) {
        // Each would be refused, and one is enough to say why.
        games.truncate(1);
    }
    if games.len() > 1 {
        return Err(which(cx, None, &games, control));
    }
    Ok(games.pop().ok_or_else(|| say!(cx.words, "no-games"))?)
}

/// Asks which of `games` is meant, or the choice that comes `first`.
pub fn which(
    cx: &Context<'_>,
    first: Option<Button>,
    games: &[GameSummary],
    control: ControlFor<'_>,
) -> HandlerError {
    let question = Message::from(say!(cx.words, "which-game"));
    // A keystroke has nowhere to show the menu.
    if let Action::Suggest(_) = cx.request.action {
        return question.into();
    }
    let prompt = say!(cx.words, "pick-game");
    match menu_entries(cx, games, control) {
        Ok(entries) => question
            .with_menu(&prompt, first.into_iter().chain(entries))
            .into(),
        Err(error) => error.into(),
    }
}

pub fn menu_entries(
    cx: &Context<'_>,
    games: &[GameSummary],
    control: ControlFor<'_>,
) -> StoreResult<Vec<Button>> {
    let mut roster = Roster::new(cx);
    let entry = |game| Ok(Button::new(roster.label(game)?, control(game)));
    games.iter().take(MOST_ENTRIES).map(entry).collect()
}

/// The asker's running games against people, those that wait for them first, and then by deadline.
pub fn my_games(cx: &Context<'_>) -> HandlerResult<Vec<GameSummary>> {
    let mut games = cx.tx.running_summaries_of(cx.me, cx.server_id())?;
    sort_by_urgency(cx, &mut games);
    Ok(games)
}

/// A line that leads to the games which wait for the asker on other servers. It is for them alone.
pub fn waiting_elsewhere(cx: &Context<'_>) -> StoreResult<Option<String>> {
    let Some(here) = cx.server_id() else {
        return Ok(None);
    };
    let mut games = cx.tx.running_summaries_of(cx.me, None)?;
    games.retain(|game| game.server != here && game.waits_for(cx.me));
    sort_by_urgency(cx, &mut games);
    Ok(games.first().map(|first| {
        let game = cx
            .words
            .listed_game(first, Some(&cx.resources.server_names));
        say!(
            cx.words,
            "waiting-elsewhere",
            games = games.len(),
            game = game
        )
    }))
}

/// What to say when no game waits for the asker here.
pub fn no_turn(cx: &Context<'_>) -> StoreResult<Message> {
    Ok(match waiting_elsewhere(cx)? {
        Some(elsewhere) => Message::from_lines([say!(cx.words, "no-turn-here"), elsewhere]),
        None => say!(cx.words, "no-turn-anywhere").into(),
    })
}

fn sort_by_urgency(cx: &Context<'_>, games: &mut [GameSummary]) {
    games.sort_by_key(|game| {
        (
            !game.waits_for(cx.me),
            game.deadline().is_none(),
            game.deadline(),
        )
    });
}

/// The running games that anyone in this channel may watch.
pub fn games_here(cx: &Context<'_>) -> HandlerResult<Vec<GameSummary>> {
    let channel = cx.request.place.channel;
    Ok(cx
        .tx
        .summaries_in(channel, Progress::Running, MOST_ENTRIES as u32)?)
}

/// The asker's games and, for watching, those of this channel and the club, among which to look for the name
/// `text`. They are the latest of each kind, and those of anybody whose whole name it is. The
/// newest comes first.
fn within_reach(
    cx: &Context<'_>,
    text: &str,
    is_watching: bool,
) -> HandlerResult<Vec<GameSummary>> {
    let server = cx.server_id();
    let mut games = cx.tx.running_summaries_of(cx.me, server)?;
    games.extend(cx.tx.unfinished_practice_of(cx.me)?);
    // In a DM there are no members to look a name up among.
    let latest_own = if server.is_some() {
        SEARCHED_GAMES
    } else {
        u32::MAX
    };
    games.extend(cx.tx.finished_summaries_of(cx.me, server, latest_own)?);
    if is_watching {
        for progress in [Progress::Running, Progress::Finished] {
            games.extend(cx.watchable_games(progress, SEARCHED_GAMES)?);
        }
    }
    if let Some(server) = server {
        let theirs = game_option::games_of_members_called(cx, server, text)?.into_iter();
        games.extend(
            theirs.filter(|game| game.has_player(cx.me) || (is_watching && cx.can_see(game))),
        );
    }
    games.sort_by_key(|game| (!game.has_player(cx.me), Reverse(game.id)));
    games.dedup_by_key(|game| game.id);
    Ok(games)
}

/// The games of the one number or person that `text` means. If it could mean several, this asks.
fn called(
    cx: &Context<'_>,
    text: &str,
    intent: Intent,
    control: ControlFor<'_>,
) -> HandlerResult<Vec<GameSummary>> {
    let number = game_option::number(text);
    let numbered = match number {
        Some(id) => cx.tx.summary(id)?.filter(|game| cx.can_see(game)),
        None => None,
    };
    let least = game_option::least_match(numbered.is_some());
    let candidates = within_reach(cx, text, intent.is_watching())?;
    let people = game_option::people_called(cx, text, least, &candidates)?;
    // Text that reads as a number may be a mistyped one, so it never picks a person by itself.
    let is_in_doubt = people.len() + usize::from(number.is_some()) > 1;
    let numbered_id = numbered.map(|game| game.id);
    let mut games = Vec::from_iter(numbered);
    for theirs in people {
        for summary in likeliest(cx, theirs, intent) {
            if games.len() < MOST_ENTRIES && games.iter().all(|game| game.id != summary.id) {
                games.push(summary);
            }
        }
    }
    sort_by_urgency(cx, &mut games);
    match games.len() {
        0 => Err(not_found(cx, text, least)?),
        1 if numbered_id == Some(games[0].id) => Ok(games),
        _ if is_in_doubt => Err(which(cx, None, &games, control)),
        _ => Ok(games),
    }
}

/// Somebody who names a player in another's game here is told whose game that is.
fn not_found(cx: &Context<'_>, text: &str, least: NameMatch) -> HandlerResult<HandlerError> {
    let here = within_reach(cx, text, true)?;
    if let Some(theirs) = game_option::people_called(cx, text, least, &here)?
        .concat()
        .first()
    {
        cx.my_colour(&cx.tx.known_game(theirs.id)?)?;
    }
    Ok(say!(cx.words, "no-such-game").into())
}

/// Of one person's games, those that a command is likely to be about.
fn likeliest(cx: &Context<'_>, mut games: Vec<GameSummary>, intent: Intent) -> Vec<GameSummary> {
    if !matches!(intent, Intent::Replay) {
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

/// Finds the games that a command without `game` may mean. Those in this channel come before the
/// asker's games elsewhere. Of their practice, only the game that they saw last is among them.
fn likely(cx: &Context<'_>, intent: Intent) -> HandlerResult<Vec<GameSummary>> {
    let place = &cx.request.place;
    let is_played_here = |game: &GameSummary| game.channel == place.channel;
    let (mut mine_here, mut mine): (Vec<_>, Vec<_>) =
        my_games(cx)?.into_iter().partition(is_played_here);
    let just_ended = matches!(intent, Intent::Move).then(|| cx.now.wall - TIME_TO_NOTICE_THE_END);
    let practice = cx.tx.practice_shown_last(cx.me, just_ended)?;
    let practice_within = |time| {
        let recent = practice.filter(|&(_, shown)| cx.now.wall.since(shown) < time);
        recent.map(|(game, _)| game)
    };
    let is_in_a_thread = matches!(place.kind, ChannelKind::Thread { .. });
    let shared = servers_game(cx)?;
    // In its own thread, every member is a player of the server's game.
    mine_here.extend(shared.filter(|game| is_in_a_thread && is_played_here(game)));
    let vote = match shared.filter(|_| matches!(intent, Intent::Move)) {
        Some(game) if is_played_here(&game) => (!is_in_a_thread).then_some(game),
        Some(game) => has_a_ballot_here(cx, game.server)?.then_some(game),
        None => None,
    };
    if !mine_here.is_empty() {
        mine_here.extend(practice_within(HOUR).into_iter().chain(vote));
        return Ok(mine_here);
    }
    // A practice game that was left long ago should not make every command ask which game is meant.
    let is_a_candidate = |game: &GameSummary| {
        !matches!(intent, Intent::Move) || game.waits_for(cx.me) || game.is_by_vote()
    };
    mine.extend(vote);
    let has_a_rival = mine.iter().any(is_a_candidate);
    mine.extend(practice_within(if has_a_rival {
        DAY
    } else {
        Duration::MAX
    }));
    if matches!(intent, Intent::Replay) && !is_in_a_thread {
        mine.splice(
            ..0,
            cx.tx
                .finished_summaries_of(cx.me, cx.server_id(), FINISHED_GAMES)?,
        );
    }
    if (is_in_a_thread && practice_within(HOUR).or(vote).is_none()) || mine.is_empty() {
        let mut others = games_here(cx)?;
        if !intent.is_watching() {
            // One game is enough to tell the asker that it is somebody else's.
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
    if mine.is_empty() && matches!(intent, Intent::Move) && cx.club_channel() == Some(place.channel)
    {
        mine.extend(shared);
    }
    // A move that comes too late deserves to hear how the game ended.
    if mine.is_empty() && matches!(intent, Intent::Board | Intent::Move | Intent::Explore) {
        return Ok(cx.tx.finished_summaries_of(cx.me, cx.server_id(), 1)?);
    }
    Ok(mine)
}

fn servers_game(cx: &Context<'_>) -> StoreResult<Option<GameSummary>> {
    let Some(server) = cx.server_id() else {
        return Ok(None);
    };
    let running = cx.tx.running_vote_game(server)?;
    running.map_or(Ok(None), |id| cx.tx.summary(id))
}

/// A move that is typed under a private view of the server's game may be a vote.
fn has_a_ballot_here(cx: &Context<'_>, server: ServerId) -> StoreResult<bool> {
    let seen = cx.tx.ballot_seen(server, cx.me)?;
    Ok(seen.is_some_and(|seen| seen.is_active(cx.activity())))
}

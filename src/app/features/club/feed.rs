//! What the club's channel is told of the games that began there.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::app::lifecycle::Work;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, game_link, listed_game_link, mention, say};
use crate::model::{Club, GameId, GameResult, UserId, WallTime};
use crate::rules::Colour;
use crate::store::StoreResult;

/// A shorter game is seldom a good one, whoever played it.
const FEWEST_MOVES_OF_A_GOOD_GAME: u32 = 10;
/// Only this many of the games between the strongest players are looked at.
const MOST_CONTENDERS: usize = 20;

/// There is none if the game has been annulled meanwhile.
pub fn result(work: Work<'_>, club: &Club, id: GameId) -> StoreResult<Option<Message>> {
    let words = work.public_words(club.server, club.language)?;
    let game = work.tx.game_to_post(id)?;
    let (Some(changes), Some(ending)) = (game.rating_changes, game.ending) else {
        return Ok(None);
    };
    let first = ending.winner().unwrap_or(Colour::Red);
    let [one, other] = [first, !first].map(|colour| {
        let change = changes[colour];
        let name = mention(game.player(colour));
        format!("{name} ({}, {:+})", change.after.round(), change.shown())
    });
    let game = game_link(words, &game);
    Ok(Some(Message::from(match ending.winner() {
        Some(_) => say!(words, "feed-win", game = game, winner = one, loser = other),
        None => say!(words, "feed-draw", game = game, red = one, black = other),
    })))
}

/// A week in which no game ended gets no post.
pub fn week(
    work: Work<'_>,
    club: &Club,
    since: WallTime,
    until: WallTime,
) -> StoreResult<Option<Message>> {
    let words = work.public_words(club.server, club.language)?;
    let mut results = work.tx.results_begun_in(club.channel, since, until)?;
    results.retain(|result| club.shows(result.game, club.channel));
    if results.is_empty() {
        return Ok(None);
    }
    let mut lines = vec![say!(words, "week-title", games = results.len())];
    lines.extend(biggest_climb(work, words, club, &results)?);
    let mut buttons = Vec::new();
    if let Some((game, line)) = best_game(work, words, club, results)? {
        lines.push(line);
        buttons.push(Button::new(
            say!(words, "button-replay"),
            Control::Replay(game, 0),
        ));
    }
    buttons.push(Button::new(
        say!(words, "button-leaderboard"),
        Control::Leaderboard(0),
    ));
    Ok(Some(Message::from_lines(lines).with_buttons(buttons)))
}

fn biggest_climb(
    work: Work<'_>,
    words: Words,
    club: &Club,
    results: &[GameResult],
) -> StoreResult<Option<String>> {
    let mut climbs: BTreeMap<UserId, i64> = BTreeMap::new();
    for result in results {
        let Some(changes) = result.changes else {
            continue;
        };
        for colour in Colour::ALL {
            *climbs.entry(result.players[colour]).or_default() += changes[colour].shown();
        }
    }
    let mut climbs = Vec::from_iter(climbs.into_iter().filter(|&(_, climb)| climb > 0));
    climbs.sort_by_key(|&(_, climb)| Reverse(climb));
    for (player, points) in climbs {
        if is_listed(work, club, player)? {
            let player = mention(&work.tx.known_player(player, club.server)?);
            return Ok(Some(say!(
                words,
                "week-climb",
                player = player,
                points = points
            )));
        }
    }
    Ok(None)
}

/// It is the game between the strongest players, unless that was a short one and another was not.
fn best_game(
    work: Work<'_>,
    words: Words,
    club: &Club,
    mut results: Vec<GameResult>,
) -> StoreResult<Option<(GameId, String)>> {
    let strength = |result: &GameResult| {
        let ratings = result
            .changes
            .map(|it| Colour::ALL.map(|colour| it[colour].before));
        ratings.map_or(0.0, |[red, black]| red + black)
    };
    results.sort_by(|one, other| strength(other).total_cmp(&strength(one)));
    let mut best: Option<(&GameResult, u32)> = None;
    for result in results.iter().take(MOST_CONTENDERS) {
        let moves = work.tx.count_moves(result.game)?;
        let so_far = best.map_or(0, |(_, moves)| moves);
        let [red, black] = Colour::ALL.map(|colour| result.players[colour]);
        if so_far < FEWEST_MOVES_OF_A_GOOD_GAME.min(moves)
            && is_listed(work, club, red)?
            && is_listed(work, club, black)?
        {
            best = Some((result, moves));
        }
    }
    let Some((result, moves)) = best else {
        return Ok(None);
    };
    let name = |colour: Colour| work.tx.known_player(result.players[colour], club.server);
    let [red, black] = [name(Colour::Red)?, name(Colour::Black)?];
    Ok(work.tx.summary(result.game)?.map(|game| {
        let line = say!(
            words,
            "week-best",
            game = listed_game_link(words, &game),
            red = mention(&red),
            black = mention(&black),
            moves = moves
        );
        (game.id, line)
    }))
}

/// Nobody is praised who has been deleted or banned.
fn is_listed(work: Work<'_>, club: &Club, player: UserId) -> StoreResult<bool> {
    Ok(player.anonymous_number().is_none() && work.tx.ban(club.server, player)?.is_none())
}

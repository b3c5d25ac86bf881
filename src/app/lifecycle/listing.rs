//! How players and games are named in lists that anybody may read.

use super::work::Work;
use crate::app::wording::{Words, listed_game_link, mention, say, token};
use crate::model::{GameSummary, ServerId, Side, UserId};
use crate::rules::Colour;
use crate::store::{Standings, StoreResult};

/// "ann (1662?)".
pub fn rated_player(
    work: Work<'_>,
    words: Words,
    server: ServerId,
    player: UserId,
) -> StoreResult<String> {
    let standing = work.tx.standing(Standings::Shown, server, player)?;
    let rating = words.rating_of(standing.as_ref(), work.now.wall);
    let name = mention(&work.tx.known_player(player, server)?);
    Ok(format!("{name} ({rating})"))
}

/// The game's link and its players.
pub fn game(work: Work<'_>, words: Words, game: &GameSummary) -> StoreResult<String> {
    let side = |colour: Colour| -> StoreResult<String> {
        let player = match game.sides[colour] {
            Side::Person(person) => rated_player(work, words, game.server, person)?,
            side => mention(&work.tx.player_at(side, game.server)?),
        };
        Ok(format!("{} {player}", token(colour)))
    };
    Ok(say!(
        words,
        "listed-game",
        game = listed_game_link(words, game),
        red = side(Colour::Red)?,
        black = side(Colour::Black)?
    ))
}

/// The same, with the number of the move that is to be made.
pub fn game_with_move(work: Work<'_>, words: Words, summary: &GameSummary) -> StoreResult<String> {
    let number = work.tx.count_moves(summary.id)? + 1;
    let mv = say!(words, "listed-move", number = number);
    Ok(format!("{} · {mv}", game(work, words, summary)?))
}

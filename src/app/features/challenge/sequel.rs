//! What follows a game: a rematch or, against the computer, another try or the next level.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::wording::say;
use crate::engine::blunders;
use crate::model::{ChallengeState, ChallengeTerms, Ending, Side, Stakes, StoredGame};
use crate::rules::{Colour, Move};

/// The terms of the next game, and the moves that it begins with.
pub struct Sequel {
    pub terms: ChallengeTerms,
    pub opening: Vec<Move>,
}

pub fn from_the_losing_move(cx: &Context<'_>, game: &StoredGame) -> HandlerResult<Sequel> {
    let terms = same_terms(cx, game)?;
    let mine = cx.my_colour(game)?;
    cx.check_fair_play(&game.state)?;
    let has_lost = game.ending == Some(Ending::IkiZumari { winner: !mine });
    let played = has_lost
        .then(|| blunders::last_chance(&game.state, mine))
        .flatten();
    let played = played.ok_or_else(|| say!(cx.words, "unknown-request"))?;
    let opening = game.state.moves()[..played].to_vec();
    Ok(Sequel { terms, opening })
}

pub fn at_the_next_level(cx: &Context<'_>, game: &StoredGame) -> HandlerResult<Sequel> {
    let terms = same_terms(cx, game)?;
    let stronger = match terms.opponent {
        Some(Side::Computer(bot, level)) => level.next().map(|next| Side::Computer(bot, next)),
        Some(Side::Person(_)) | None => None,
    };
    let stronger = stronger.ok_or_else(|| say!(cx.words, "unknown-request"))?;
    Ok(Sequel {
        terms: ChallengeTerms {
            opponent: Some(stronger),
            ..terms
        },
        opening: Vec::new(),
    })
}

/// It counts as the game's rematch, so that a double click starts only one.
fn same_terms(cx: &Context<'_>, game: &StoredGame) -> HandlerResult<ChallengeTerms> {
    let mine = cx.my_colour(game)?;
    if game.is_running()
        || game.computer().is_none()
        || game.venue.channel != cx.request.place.channel
    {
        return Err(say!(cx.words, "unknown-request").into());
    }
    let earlier = cx.tx.rematch_of(game.id)?;
    if earlier.is_some_and(|earlier| earlier.state == ChallengeState::Accepted) {
        return Err(say!(cx.words, "rematch-started").into());
    }
    terms_after(cx, game, mine)
}

/// The terms of `game` again, in its channel, with the asker playing `colour`.
pub fn terms_after(
    cx: &Context<'_>,
    game: &StoredGame,
    colour: Colour,
) -> HandlerResult<ChallengeTerms> {
    Ok(ChallengeTerms {
        server: game.server,
        channel: game.venue.channel,
        challenger: cx.me,
        language: cx.words.language,
        opponent: Some(game.sides[!cx.my_colour(game)?].without_names()),
        colour: Some(colour),
        clock: game.clock.control,
        // Any other stakes came of asking for a rated game.
        rated: game.terms.stakes != Stakes::Casual,
        board: game.terms.board,
        rematch_of: Some(game.id),
        is_pairing: false,
    })
}

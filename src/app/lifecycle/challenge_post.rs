//! A challenge's public post.

use super::listing;
use super::work::Work;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, as_text, mention, say, small};
use crate::model::{Challenge, ChallengeState, ChallengeTerms};
use crate::rules::Colour;
use crate::store::{Standings, StoreResult};

/// The post as it should read now.
pub fn compose(work: Work<'_>, challenge: &Challenge) -> StoreResult<Message> {
    let terms = &challenge.terms;
    let words = work.public_words(terms.server, terms.language)?;
    if let Some(game) = work.tx.game_from(challenge.id)? {
        let game = work.tx.game_to_post(game)?;
        let state = words.result(&game).unwrap_or_else(|| words.terms_of(&game));
        return Ok(Message::from_lines([words.title(&game), state]));
    }
    let mention_of =
        |user| -> StoreResult<String> { Ok(mention(&work.tx.known_player(user, terms.server)?)) };
    let challenger = mention_of(terms.challenger)?;
    let opponent = terms.opponent.map(mention_of).transpose()?;
    Ok(match (challenge.state, opponent) {
        (ChallengeState::Open, _) if terms.is_pairing => waiting(work, words, challenge)?,
        _ if terms.is_pairing => say!(words, "waiting-over", player = challenger).into(),
        (ChallengeState::Open, opponent) => {
            let may_be_new = match terms.opponent {
                Some(user) => !work.tx.has_played_on(terms.server, user)?,
                None => true,
            };
            let mut message = invitation(words, challenge, challenger, opponent, may_be_new);
            message.text = format!("{}\n{}", message.text, ratings(work, words, terms)?);
            words.explaining_ratings(message)
        }
        (ChallengeState::Declined, Some(opponent)) => say!(
            words,
            "challenge-declined",
            challenger = challenger,
            opponent = opponent
        )
        .into(),
        (ChallengeState::Expired, _) => {
            say!(words, "challenge-expired", challenger = challenger).into()
        }
        _ => say!(words, "challenge-withdrawn", challenger = challenger).into(),
    })
}

fn waiting(work: Work<'_>, words: Words, challenge: &Challenge) -> StoreResult<Message> {
    let Challenge { id, terms, .. } = *challenge;
    let player = listing::rated_player(work, words, terms.server, terms.challenger)?;
    let lines = [
        say!(words, "waiting", player = player),
        words.terms(terms.stakes(), terms.clock, terms.board),
    ];
    Ok(words
        .explaining_ratings(Message::from_lines(lines))
        .with_buttons([
            Button::new(say!(words, "button-join"), Control::Accept(id)).primary(),
            Button::new(say!(words, "button-learn"), Control::Learn),
            Button::new(say!(words, "button-withdraw"), Control::Withdraw(id)),
        ]))
}

fn ratings(work: Work<'_>, words: Words, terms: &ChallengeTerms) -> StoreResult<String> {
    let mut players = Vec::new();
    for id in std::iter::once(terms.challenger).chain(terms.opponent) {
        let standing = work.tx.standing(Standings::Shown, terms.server, id)?;
        let name = as_text(&work.tx.known_player(id, terms.server)?.name());
        let rating = words.rating_of(standing.as_ref(), work.now.wall);
        players.push(format!("{name} {rating}"));
    }
    let (count, players) = (players.len(), players.join(" · "));
    let line = say!(words, "challenge-ratings", count = count, players = players);
    Ok(small(&line))
}

/// `challenger` and `opponent` are mentions.
fn invitation(
    words: Words,
    challenge: &Challenge,
    challenger: String,
    opponent: Option<String>,
    may_be_new: bool,
) -> Message {
    let Challenge { id, terms, .. } = *challenge;
    let opening = match (opponent, terms.rematch_of) {
        (None, _) => say!(words, "challenge-anyone", challenger = &challenger),
        (Some(opponent), None) => say!(
            words,
            "challenge-named",
            challenger = &challenger,
            opponent = opponent
        ),
        (Some(opponent), Some(_)) => say!(
            words,
            "challenge-rematch",
            challenger = &challenger,
            opponent = opponent
        ),
    };
    let colours = match terms.colour {
        None => say!(words, "challenge-by-lot"),
        Some(Colour::Red) => say!(words, "challenge-as-red", challenger = challenger),
        Some(Colour::Black) => say!(words, "challenge-as-black", challenger = challenger),
    };
    let if_named = |label, control| terms.opponent.map(|_| Button::new(label, control));
    let buttons = [
        Some(Button::new(say!(words, "button-accept"), Control::Accept(id)).primary()),
        if_named(say!(words, "button-decline"), Control::Decline(id)),
        Some(Button::new(
            say!(words, "button-withdraw"),
            Control::Withdraw(id),
        )),
        if_named(say!(words, "button-block"), Control::Block(id)),
        may_be_new.then(|| Button::new(say!(words, "button-learn"), Control::Learn)),
    ];
    Message::from_lines([
        opening,
        colours,
        words.terms(terms.stakes(), terms.clock, terms.board),
    ])
    .with_buttons(buttons.into_iter().flatten())
}

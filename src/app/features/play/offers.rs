//! Offers of a draw, and requests to take a turn back.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::protocol::{Action, Button, Control, Message, Request, Source};
use crate::app::wording::{Words, player, say};
use crate::model::{
    Ending, GameSummary, Offer, OfferId, OfferKind, OfferState, Stakes, StoredGame,
};
use crate::rules::Colour;

pub fn make(cx: &Context<'_>, game: StoredGame, kind: OfferKind) -> HandlerResult {
    let words = cx.words;
    let by = cx.my_colour_if_running(&game)?;
    if kind == OfferKind::Takeback {
        if game.terms.stakes == Stakes::Rated {
            return Err(say!(words, "takeback-rated").into());
        } else if game.before_last_turn_of(by).is_none() {
            return Err(say!(words, "takeback-nothing").into());
        }
    }
    for open in cx
        .tx
        .open_offers(game.id)?
        .into_iter()
        .filter(|open| open.kind == kind)
    {
        if open.by == by {
            return Err(say!(words, "offer-waiting").into());
        } else if kind == OfferKind::Draw {
            return accept(cx, open.id);
        }
    }
    if lifecycle::offers::make(cx.work(), &game, kind, by)?.is_none() {
        return Err(say!(words, "offer-one-a-turn").into());
    }
    let plans = cx.tx.plans_of(game.id, by)?.len();
    Ok(Message::from_lines(match kind {
        OfferKind::Draw => vec![say!(words, "you-offered-draw", game = game.id.0)],
        OfferKind::Takeback => std::iter::once(say!(words, "you-asked-takeback", game = game.id.0))
            .chain((plans > 0).then(|| say!(words, "plans-will-go", plans = plans)))
            .collect(),
    }))
}

pub fn control(game: &GameSummary, kind: OfferKind) -> Control {
    match kind {
        OfferKind::Draw => Control::OfferDraw(game.current_revision()),
        OfferKind::Takeback => Control::AskTakeback(game.current_revision()),
    }
}

pub fn accept(cx: &Context<'_>, id: OfferId) -> HandlerResult {
    let work = cx.work();
    let (offer, mut game) = for_me(cx, id)?;
    lifecycle::offers::close(work, offer, OfferState::Accepted)?;
    let asker = game.player(offer.by).id;
    if offer.kind == OfferKind::Draw {
        lifecycle::results::finish(work, &mut game, Ending::Agreement, &[asker])?;
        return Ok(say!(cx.words, "you-agreed-draw", game = game.id.0).into());
    }
    let done = say!(cx.words, "you-allowed-takeback", game = game.id.0);
    take_back(cx, game, offer.by, done)
}

fn take_back(cx: &Context<'_>, mut game: StoredGame, asker: Colour, done: String) -> HandlerResult {
    let work = cx.work();
    let earlier = game
        .before_last_turn_of(asker)
        .ok_or_else(|| say!(cx.words, "offer-closed"))?;
    let plans = cx.tx.plans_of(game.id, cx.my_colour(&game)?)?.len();
    lifecycle::moves::take_back(work, &mut game, earlier)?;
    let cleared = (plans > 0).then(|| say!(cx.words, "plans-cleared", plans = plans));
    Ok(Message::from_lines(std::iter::once(done).chain(cleared)))
}

pub fn decline(cx: &Context<'_>, id: OfferId) -> HandlerResult {
    lifecycle::offers::close(cx.work(), for_me(cx, id)?.0, OfferState::Declined)?;
    Ok(say!(cx.words, "you-declined").into())
}

/// The offer as it should read now.
pub fn post(words: Words, game: &StoredGame, offer: &Offer) -> Message {
    let by = player(game, offer.by);
    let to = player(game, !offer.by);
    let text = match offer.kind {
        OfferKind::Draw => say!(words, "offer-draw", by = by, to = to),
        OfferKind::Takeback => say!(words, "offer-takeback", by = by, to = to),
    };
    let outcome = match offer.state {
        OfferState::Open => return Message::from(text).with_buttons(answers(words, offer)),
        OfferState::Accepted => say!(words, "offer-accepted"),
        OfferState::Declined => say!(words, "offer-declined"),
        OfferState::Lapsed => say!(words, "offer-lapsed"),
    };
    format!("{text} {outcome}").into()
}

fn answers(words: Words, offer: &Offer) -> [Button; 2] {
    [
        Button::new(say!(words, "button-accept"), Control::AcceptOffer(offer.id)).primary(),
        Button::new(
            say!(words, "button-decline"),
            Control::DeclineOffer(offer.id),
        ),
    ]
}

/// A private look at a game has the offers that await the asker, for when its thread is shut.
pub fn lines_for_me(cx: &Context<'_>, game: &StoredGame) -> HandlerResult<Vec<String>> {
    let offers = awaiting_me(cx, game)?;
    Ok(offers
        .iter()
        .map(|offer| post(cx.words, game, offer).text)
        .collect())
}

pub fn buttons_for_me(cx: &Context<'_>, game: &StoredGame) -> HandlerResult<Vec<Button>> {
    let named_answers = |offer: &Offer| {
        let [mut accept, decline] = answers(cx.words, offer);
        accept.label = match offer.kind {
            OfferKind::Draw => say!(cx.words, "button-accept-draw"),
            OfferKind::Takeback => say!(cx.words, "button-accept-takeback"),
        };
        [accept, decline]
    };
    Ok(awaiting_me(cx, game)?
        .iter()
        .flat_map(named_answers)
        .collect())
}

fn awaiting_me(cx: &Context<'_>, game: &StoredGame) -> HandlerResult<Vec<Offer>> {
    let mut offers = cx.tx.open_offers(game.id)?;
    offers.retain(|offer| game.colour_of(cx.me) == Some(!offer.by));
    Ok(offers)
}

fn for_me(cx: &Context<'_>, id: OfferId) -> HandlerResult<(Offer, StoredGame)> {
    let offer = cx
        .tx
        .offer(id)?
        .filter(|offer| !is_on_a_stray_post(cx, offer))
        .ok_or_else(|| say!(cx.words, "unknown-request"))?;
    let game = cx.visible_game(offer.game)?;
    if cx.my_colour_if_running(&game)? == offer.by {
        Err(say!(cx.words, "offer-own").into())
    } else if offer.state != OfferState::Open {
        Err(say!(cx.words, "offer-closed").into())
    } else {
        Ok((offer, game))
    }
}

/// Once a backup is restored, a post from the lost days can bear a newer offer's number.
fn is_on_a_stray_post(cx: &Context<'_>, offer: &Offer) -> bool {
    let Request { action, place, .. } = cx.request;
    matches!(action, Action::Press(_, Source::Public(_)))
        && place.server.is_some()
        && offer.post.is_some_and(|own| own.channel != place.channel)
}

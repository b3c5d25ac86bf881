//! Opening and closing offers of a draw, and requests to take a turn back.

use super::work::Work;
use crate::model::{
    GameId, GameNotice, Offer, OfferKind, OfferState, Personal, StoredGame, Tidying,
};
use crate::rules::Colour;
use crate::store::StoreResult;

/// Posts the offer. `None` if the player has already made one in this turn.
pub fn make(
    work: Work<'_>,
    game: &StoredGame,
    kind: OfferKind,
    by: Colour,
) -> StoreResult<Option<Offer>> {
    let Some(offer) = work.tx.add_offer(game, kind, by)? else {
        return Ok(None);
    };
    let about = Personal::Offer { offer: offer.id };
    work.post(game.id, GameNotice::personal(game.player(!by).id, about))?;
    Ok(Some(offer))
}

pub fn close(work: Work<'_>, offer: Offer, state: OfferState) -> StoreResult {
    let offer = Offer { state, ..offer };
    work.tx.save_offer(&offer)?;
    refresh(work, &offer)
}

pub fn lapse(work: Work<'_>, game: GameId, lapses: impl Fn(&Offer) -> bool) -> StoreResult {
    let mut lapsing = work.tx.open_offers(game)?.into_iter().filter(lapses);
    lapsing.try_for_each(|offer| close(work, offer, OfferState::Lapsed))
}

/// Has the offer's post, if it has one, show what became of it.
pub fn refresh(work: Work<'_>, offer: &Offer) -> StoreResult {
    let notice = Tidying::RefreshOffer { offer: offer.id };
    offer
        .post
        .map_or(Ok(()), |post| work.tidy(offer.game, post.channel, notice))
}

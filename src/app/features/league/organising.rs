//! Stepping in to a league: starting it early, cancelling it, and removing a player.

use crate::app::interaction::moderation::{log, moderated, person};
use crate::app::interaction::{Context, HandlerResult, access, place};
use crate::app::lifecycle::league::{self, cancellation, withdrawal};
use crate::app::protocol::options::Invitee;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{mention, say};
use crate::model::{Deed, PersonNotice, Removal, Season, SeasonId, UserId};

pub fn start(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let season = current(cx, None)?;
    let title = words.season_title(&season);
    if !season.is_signing_up() {
        return Err(say!(words, "league-already-started", season = title).into());
    }
    place::check_open(cx, season.terms.channel)?;
    let signed_up = cx.tx.entries(season.id)?;
    let found = access::to_channel(cx, season.terms.server, season.terms.channel, &signed_up)?;
    league::sign_up::drop_the_shut_out(cx.work(), &season, &found)?;
    let entrants = cx.tx.entries(season.id)?.len();
    let dropped = signed_up.len() - entrants;
    let dropped = (dropped > 0).then(|| say!(words, "league-shut-out", players = dropped));
    let fewest = Season::FEWEST_ENTRANTS;
    if entrants < fewest {
        let too_few = say!(
            words,
            "league-too-few",
            entrants = entrants,
            fewest = fewest
        );
        return Ok(Message::from_lines(dropped.into_iter().chain([too_few])));
    }
    let divisions = league::start::begin(cx.work(), season)?.divisions;
    log(cx, &Deed::new("league start"))?;
    let started = say!(
        words,
        "league-started",
        season = title,
        entrants = entrants,
        divisions = divisions
    );
    Ok(Message::from_lines(std::iter::once(started).chain(dropped)))
}

pub fn ask_to_cancel(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let season = current(cx, None)?;
    let mut lines = vec![say!(
        words,
        "league-cancel-ask",
        season = words.season_title(&season)
    )];
    lines.extend(
        season
            .has_begun()
            .then(|| say!(words, "league-cancel-aborts")),
    );
    let confirm = Button::new(
        say!(words, "button-confirm"),
        Control::AbortLeague(season.id),
    );
    let play_on = Button::new(
        say!(words, "button-play-on"),
        Control::CancelLeague(season.id),
    );
    let last = Button::new(
        say!(words, "button-last-season"),
        Control::MakeLastSeason(season.id),
    );
    let buttons = [
        Some(confirm.danger()),
        season.has_begun().then_some(play_on),
        season.terms.repeats.then_some(last),
        Some(words.cancel_button()),
    ];
    Ok(Message::from_lines(lines).with_buttons(buttons.into_iter().flatten()))
}

pub fn cancel(cx: &Context<'_>, id: SeasonId, is_played_on: bool) -> HandlerResult {
    let season = current(cx, Some(id))?;
    cancellation::cancel(cx.work(), &season, is_played_on)?;
    log(cx, &Deed::new("league cancel"))?;
    Ok(say!(
        cx.words,
        "league-cancel-done",
        season = cx.words.season_title(&season)
    )
    .into())
}

/// Only a removal from a season that has begun cannot be undone, and so asks first.
pub fn ask_to_remove(cx: &Context<'_>, named: Option<&Invitee>) -> HandlerResult {
    let words = cx.words;
    let season = current(cx, None)?;
    let person = person(cx, named)?;
    let Some(outcome) = withdrawal::if_withdrawn(cx.work(), &season, person.id)? else {
        return remove(cx, season.id, person.id);
    };
    let question = say!(
        words,
        "league-remove-ask",
        player = mention(person),
        season = words.season_title(&season)
    );
    let confirm = Button::new(
        say!(words, "button-confirm"),
        Control::RemoveEntrant(season.id, person.id),
    );
    let lines = [question, words.withdrawal(outcome)];
    Ok(Message::from_lines(lines).with_buttons([confirm.danger(), words.cancel_button()]))
}

pub fn remove(cx: &Context<'_>, id: SeasonId, player: UserId) -> HandlerResult {
    let season = current(cx, Some(id))?;
    if !withdrawal::is_taking_part(cx.work(), &season, player)? {
        return Err(say!(cx.words, "league-remove-nobody").into());
    }
    let name = cx.mention(player, season.terms.server)?;
    let why = Removal::LeagueModerator;
    withdrawal::tell(cx.work(), &season, player, PersonNotice::Removed { why })?;
    log(cx, &Deed::new("league remove").of_player(player))?;
    withdrawal::leave(cx.work(), season, player)?;
    Ok(say!(cx.words, "league-remove-done", player = name).into())
}

/// The server's current season. A control names the one that it was made for.
pub(super) fn current(cx: &Context<'_>, named: Option<SeasonId>) -> HandlerResult<Season> {
    let season = cx.tx.current_season(moderated(cx)?.id)?;
    match (season, named) {
        (Some(season), None) => Ok(season),
        (Some(season), Some(id)) if season.id == id => Ok(season),
        (_, Some(_)) => Err(say!(cx.words, "league-season-over").into()),
        (None, None) => Err(say!(cx.words, "league-none-running").into()),
    }
}

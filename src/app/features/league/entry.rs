//! Joining a league, and leaving it.

use super::sign_up::{leave_button, where_to_join};
use crate::app::interaction::{Context, HandlerResult, place};
use crate::app::lifecycle::league::{sign_up, withdrawal};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{say, small};
use crate::model::{Season, Table, UserId};

/// Everybody is told the same about blocks, so that a block cannot be detected.
pub fn join(cx: &Context<'_>, season: &Season) -> HandlerResult {
    let words = cx.words;
    if !season.is_signing_up() {
        let league = Button::new(say!(words, "button-league"), Control::League);
        return Err(Message::from(say!(words, "league-too-late"))
            .with_buttons([league])
            .into());
    }
    check_can_join(cx, season, &cx.tx.entries(season.id)?)?;
    cx.remember_me_on(cx.server()?)?;
    sign_up::join(cx.work(), season, cx.me)?;
    let start = words.start_of(&cx.tx.known_season(season.id)?, cx.now);
    let lines = [
        say!(
            words,
            "league-joined",
            season = words.season_title(season),
            start = start
        ),
        say!(words, "league-absence", games = Table::ABSENCES_TO_WITHDRAW),
        small(&say!(words, "league-blocks")),
    ];
    Ok(Message::from_lines(lines).with_buttons([leave_button(words, season)]))
}

pub(super) fn check_can_join(
    cx: &Context<'_>,
    season: &Season,
    entries: &[UserId],
) -> HandlerResult<()> {
    let words = cx.words;
    cx.check_not_banned(season.terms.server)?;
    if entries.contains(&cx.me) {
        Err(say!(words, "league-you-are-entered").into())
    } else if entries.len() >= Season::MOST_ENTRANTS {
        Err(say!(words, "league-full", most = Season::MOST_ENTRANTS).into())
    } else if !place::is_within(&cx.request.place, season.terms.channel) {
        Err(where_to_join(cx, season)?.into())
    } else {
        Ok(())
    }
}

/// A withdrawal from a season that has begun cannot be undone, so that asks first.
pub fn leave(cx: &Context<'_>, season: Season) -> HandlerResult {
    let words = cx.words;
    let Some(outcome) = withdrawal::if_withdrawn(cx.work(), &season, cx.me)? else {
        return withdraw(cx, season);
    };
    let question = say!(
        words,
        "league-leave-ask",
        season = words.season_title(&season)
    );
    let confirm = Button::new(
        say!(words, "button-confirm"),
        Control::WithdrawFromLeague(season.id),
    );
    Ok(Message::from_lines([question, words.withdrawal(outcome)])
        .with_buttons([confirm.danger(), words.cancel_button()]))
}

pub fn withdraw(cx: &Context<'_>, season: Season) -> HandlerResult {
    if !withdrawal::is_taking_part(cx.work(), &season, cx.me)? {
        return Err(say!(cx.words, "league-not-entered").into());
    }
    let title = cx.words.season_title(&season);
    withdrawal::leave(cx.work(), season, cx.me)?;
    Ok(say!(cx.words, "league-left", season = title).into())
}

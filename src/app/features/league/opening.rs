//! Opening a league, with all that must be right before it runs unattended.

use super::terms::{check_is_open_to_games, check_role, clock, name, warning_of_a_short_clock};
use crate::app::interaction::moderation::{change_settings, log, organise, promise_of_alerts};
use crate::app::interaction::{Context, HandlerResult, place};
use crate::app::lifecycle::league::sign_up;
use crate::app::protocol::Message;
use crate::app::protocol::command::LeagueProposal;
use crate::app::wording::{channel_link, say, small};
use crate::model::{Activity, Deed, LeagueTerms, Season};

pub fn open(cx: &Context<'_>, proposal: &LeagueProposal) -> HandlerResult {
    let words = cx.words;
    let server = change_settings(cx, |_| ())?.id;
    if let Some(current) = cx.tx.current_season(server)? {
        let (season, channel) = (
            words.season_title(&current),
            channel_link(current.terms.channel),
        );
        let refusal = Message::from(say!(
            words,
            "league-exists",
            season = season,
            channel = channel
        ));
        return Err(refusal
            .followed_by(place::closure(cx, current.terms.channel)?)
            .into());
    }
    let settings = cx.work().server_settings(server)?;
    check_is_open_to_games(cx, &settings, cx.request.place.channel)?;
    place::check_fit_for_a_league(cx)?;
    let terms = LeagueTerms {
        server,
        channel: cx.request.place.channel,
        name: name(cx, proposal.name.as_deref())?,
        language: words.language,
        clock: clock(cx, &settings, proposal.clock.as_deref())?,
        repeats: proposal.repeats,
        role: proposal.role.map(|role| role.id),
    };
    proposal.role.map_or(Ok(()), |role| check_role(cx, role))?;
    let days = proposal.days.unwrap_or(Season::USUAL_SIGN_UP_DAYS);
    let season = sign_up::open(cx.work(), &terms, days, None)?;
    organise(cx, Activity::League, terms.channel)?;
    log(cx, &Deed::new("league open").in_channel(terms.channel))?;
    let mut lines = vec![say!(
        words,
        "league-opened",
        season = words.season_title(&season),
        days = days
    )];
    lines.push(if terms.repeats {
        say!(words, "league-repeats", days = Season::USUAL_SIGN_UP_DAYS)
    } else {
        say!(words, "league-once")
    });
    lines.extend(terms.role.map(|_| say!(words, "league-role-passes")));
    lines.extend(warning_of_a_short_clock(cx, terms.clock));
    lines.push(small(&say!(words, "league-next")));
    lines.extend(promise_of_alerts(cx));
    Ok(Message::from_lines(lines))
}

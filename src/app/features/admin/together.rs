//! `/samurai-admin together`: the server's game against the computer.

use super::{games, settings};
use crate::app::interaction::moderation::moderated;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::votes;
use crate::app::protocol::command::TogetherChanges;
use crate::app::wording::say;
use crate::model::{BadTime, Decision, Deed, Span, Voting};

pub fn change(cx: &Context<'_>, changes: &TogetherChanges) -> HandlerResult {
    let (words, server) = (cx.words, moderated(cx)?.id);
    let window = changes
        .window
        .as_deref()
        .map(|text| read_window(cx, text))
        .transpose()?;
    let details = [
        window.map(|window| format!("window:{window}")),
        changes.is_enabled.map(|is_on| format!("enabled:{is_on}")),
    ];
    let details = Vec::from_iter(details.into_iter().flatten());
    if !details.is_empty() {
        settings::change(cx, &Deed::new("together").with(details.join(" ")), |it| {
            it.vote_window = window.unwrap_or(it.vote_window);
            it.plays_together = changes.is_enabled.unwrap_or(it.plays_together);
        })?;
        votes::follow_the_settings(cx.work(), server)?;
    }
    let news = match cx.tx.running_vote_game(server)? {
        Some(game) if changes.ends_the_game => {
            let saved = (!details.is_empty()).then(|| say!(words, "together-saved"));
            return Ok(games::ask_to_end(cx, game, Decision::Abort)?.headed(saved));
        }
        Some(game) if changes.is_enabled == Some(false) => {
            Some(say!(words, "together-paused", game = game.0))
        }
        None if changes.ends_the_game => Some(say!(words, "together-none")),
        Some(_) | None => None,
    };
    Ok(settings::show(cx)?.headed(news))
}

fn read_window(cx: &Context<'_>, text: &str) -> HandlerResult<Span> {
    let words = cx.words;
    match text.parse() {
        Ok(window) if window <= Voting::LONGEST_WINDOW => Ok(window),
        Err(why @ BadTime::PartOfAMinute) => Err(words.bad_time(why).into()),
        Ok(_) | Err(_) => Err(say!(
            words,
            "window-range",
            shortest = Span::SHORTEST.to_string(),
            longest = Voting::LONGEST_WINDOW.to_string()
        )
        .into()),
    }
}

//! A server's wins, losses and draws.

use super::context::{Answer, Context};
use super::control::Control;
use super::paging::Page;
use super::reply::Message;
use super::wording::{mention, say};
use crate::model::Standing;

const PLAYERS_PER_PAGE: usize = 10;

pub fn show(cx: &Context<'_>, page: usize) -> Answer {
    let (words, standings) = (cx.words, cx.tx.standings(cx.server()?.id)?);
    if standings.is_empty() {
        return Ok(say!(words, "leaderboard-empty").into());
    }
    let line = |standing: &Standing| {
        say!(
            words,
            "leaderboard-line",
            rank = standing.rank,
            player = mention(standing.player),
            wins = standing.record.wins,
            losses = standing.record.losses,
            draws = standing.record.draws,
        )
    };
    let page = Page::of(&standings, PLAYERS_PER_PAGE, page);
    let mut lines = vec![say!(words, "leaderboard-title")];
    lines.extend(page.items.iter().map(line));
    let is_mine = |standing: &&Standing| standing.player == cx.me;
    if let (None, Some(mine)) = (
        page.items.iter().find(is_mine),
        standings.iter().find(is_mine),
    ) {
        lines.extend(["…".to_owned(), line(mine)]);
    }
    lines.extend(page.footer(words));
    Ok(Message::from_lines(lines).with_buttons(page.buttons(words, Control::Leaderboard)))
}

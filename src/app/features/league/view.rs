//! `/samurai league`: a season as one person sees it.

use super::names::Names;
use super::sign_up::{self, join_button, leave_button};
use super::table::TableView;
use crate::app::interaction::{Context, HandlerResult, finder, place};
use crate::app::protocol::{Button, Control, MENU_ENTRIES, Message};
use crate::app::wording::{channel_link, label, listed_game_link, post_url, say, small};
use crate::model::{
    Entrant, GameSummary, LeaguePost, Mark, PlayingTime, Post, Season, SeasonStage, UserId,
};

/// One of the asker's games, as the table has it.
struct OwnGame {
    summary: GameSummary,
    mark: Mark,
    opponent: UserId,
}

pub fn latest(cx: &Context<'_>) -> HandlerResult {
    match cx.tx.seasons_on(cx.server()?.id)?.first() {
        Some(season) => show(cx, season, 0),
        None => Ok(say!(cx.words, "league-none").into()),
    }
}

/// A `division` that the season does not have stands for the asker's own, or else the top one.
pub fn show(cx: &Context<'_>, season: &Season, division: u32) -> HandlerResult {
    match season.stage {
        SeasonStage::SignUp { ends, .. } => during_sign_up(cx, season, ends),
        _ if season.has_begun() => with_a_table(cx, season, division),
        _ => latest(cx),
    }
}

fn during_sign_up(cx: &Context<'_>, season: &Season, ends: PlayingTime) -> HandlerResult {
    let words = cx.words;
    let (line, button) = if cx.tx.entries(season.id)?.contains(&cx.me) {
        (
            Some(say!(words, "league-you-are-entered")),
            Some(leave_button(words, season)),
        )
    } else if place::is_within(&cx.request.place, season.terms.channel) {
        (None, Some(join_button(words, season)))
    } else {
        (Some(where_to_join(cx, season)?), None)
    };
    let message = sign_up::text(cx.work(), words, season, ends, line.as_slice())?;
    Ok(with_other_seasons(cx, message, season)?.with_buttons(button))
}

/// Its games are played there, so joining there shows that the player can see them.
pub(super) fn where_to_join(cx: &Context<'_>, season: &Season) -> HandlerResult<String> {
    let channel = season.terms.channel;
    let link = match cx.tx.league_post(season.id, LeaguePost::SignUp)? {
        Some(message) => post_url(season.terms.server, Post { channel, message }),
        None => channel_link(channel),
    };
    Ok(say!(cx.words, "league-join-there", link = link))
}

fn with_a_table(cx: &Context<'_>, season: &Season, division: u32) -> HandlerResult {
    let words = cx.words;
    let me = cx.tx.entrant(season.id, cx.me)?;
    let division = Some(division).filter(|it| (1..=season.divisions).contains(it));
    let division = division.or(me.map(|me| me.division)).unwrap_or(1);
    let view = TableView::new(cx.work(), words, season, division)?;
    let games = own_games(cx, &view, me)?;
    let mut names = Names::of(cx.work(), season.terms.server, view.people())?;
    let text = names.fit(|names| {
        let mut lines = view.lines(names);
        lines.extend((!games.is_empty()).then(|| say!(words, "league-your-games")));
        lines.extend(games.iter().map(|game| game_line(cx, names, game)));
        if let SeasonStage::Playing { overtime_from } = season.stage {
            let is_overtime = overtime_from <= cx.now.playing;
            lines.extend(is_overtime.then(|| small(&say!(words, "overtime"))));
        }
        Message::from_lines(lines)
    });
    let summaries = Vec::from_iter(games.iter().map(|game| game.summary));
    let boards = finder::menu_entries(cx, &summaries, &|game| Control::Board(game.id))?;
    let others = (1..=season.divisions).filter(|&other| other != division);
    let entry = |number: u32| {
        Button::new(
            say!(words, "division", number = number),
            Control::Season(season.id, number),
        )
    };
    let message = text
        .with_picture(view.picture(&names))
        .with_menu(&say!(words, "pick-board"), boards)
        .with_menu(&say!(words, "pick-division"), others.map(entry));
    let can_leave = season.is_playing() && me.is_some_and(|me| me.withdrawal.is_none());
    Ok(with_other_seasons(cx, message, season)?
        .with_buttons(can_leave.then(|| leave_button(words, season))))
}

fn own_games(
    cx: &Context<'_>,
    view: &TableView<'_>,
    me: Option<Entrant>,
) -> HandlerResult<Vec<OwnGame>> {
    let mut games = Vec::new();
    for (game, colour) in me.iter().flat_map(|me| view.table.games_of(me)) {
        let mark = game.mark(colour);
        let mut entrants = view.table.rows.iter().map(|row| row.entrant);
        let opponent = entrants.find(|other| other.seed == game.seeds[!colour]);
        if let (Some(summary), Some(opponent)) = (cx.tx.summary(game.id)?, opponent) {
            games.push(OwnGame {
                summary,
                mark,
                opponent: opponent.player,
            });
        }
    }
    games.sort_by_key(|game| (game.mark != Mark::Running, !game.summary.waits_for(cx.me)));
    Ok(games)
}

fn game_line(cx: &Context<'_>, names: &Names, game: &OwnGame) -> String {
    let words = cx.words;
    let state = match game.mark {
        Mark::Running if game.summary.waits_for(cx.me) => {
            format!("**{}**", say!(words, "state-your-turn"))
        }
        Mark::Running => say!(words, "state-their-turn"),
        settled => settled.sign().to_string(),
    };
    say!(
        words,
        "game-against",
        game = listed_game_link(words, &game.summary),
        opponent = names.mention(game.opponent),
        state = state
    )
}

/// A menu holds those nearest to `season`, so each of them can be reached.
fn with_other_seasons(cx: &Context<'_>, message: Message, season: &Season) -> HandlerResult {
    let mut others = cx.tx.seasons_on(season.terms.server)?;
    others.retain(|other| other.id != season.id);
    let later = others.iter().filter(|other| other.id > season.id).count();
    let nearest = others
        .iter()
        .skip(later.saturating_sub(MENU_ENTRIES / 2))
        .take(MENU_ENTRIES);
    let entry = |other: &Season| {
        Button::new(
            label(&cx.words.season_label(other)),
            Control::Season(other.id, 0),
        )
    };
    Ok(message.with_menu(&say!(cx.words, "pick-season"), nearest.map(entry)))
}

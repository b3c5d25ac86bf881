//! `/samurai league`: a season as one person sees it.

use super::names::Names;
use super::next_season;
use super::sign_up::{self, join_button, leave_button, where_to_join};
use super::table::TableView;
use crate::app::interaction::{Context, HandlerResult, finder, place};
use crate::app::protocol::{Button, Control, MENU_ENTRIES, Message};
use crate::app::wording::{label, listed_game_link, say, small};
use crate::model::{Entrant, GameSummary, Mark, Season, SeasonStage, UserId};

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
        SeasonStage::SignUp { .. } => during_sign_up(cx, season),
        _ if season.has_begun() => with_a_table(cx, season, division),
        _ => latest(cx),
    }
}

fn during_sign_up(cx: &Context<'_>, season: &Season) -> HandlerResult {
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
    let mut lines = Vec::from_iter(
        line.into_iter()
            .chain(place::closure(cx, season.terms.channel)?),
    );
    lines.dedup();
    let message = sign_up::text(cx.work(), words, season, &lines)?;
    Ok(with_other_seasons(cx, message, season)?.with_buttons(button))
}

fn with_a_table(cx: &Context<'_>, season: &Season, division: u32) -> HandlerResult {
    let words = cx.words;
    let me = cx.tx.entrant(season.id, cx.me)?;
    let division = Some(division).filter(|it| (1..=season.divisions).contains(it));
    let division = division.or(me.map(|me| me.division)).unwrap_or(1);
    let view = TableView::new(cx.work(), words, season, division)?;
    let games = own_games(cx, &view, me)?;
    let mut names = Names::of(cx.work(), season.terms.server, view.people())?;
    let closure = place::closure(cx, season.terms.channel)?.filter(|_| season.is_playing());
    let (next_season, next_button) = next_season::offer(cx, season)?.unzip();
    let text = names.fit(|names| {
        let mut lines = view.lines(names);
        lines.extend((!games.is_empty()).then(|| say!(words, "league-your-games")));
        lines.extend(games.iter().map(|game| game_line(cx, names, game)));
        let is_overtime = season
            .due(cx.now.playing)
            .is_some_and(|due| due <= cx.now.playing);
        lines.extend(is_overtime.then(|| small(&say!(words, "overtime"))));
        lines.extend(closure.iter().chain(&next_season).cloned());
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
    Ok(with_other_seasons(cx, message, season)?.with_buttons(
        can_leave
            .then(|| leave_button(words, season))
            .or(next_button),
    ))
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

//! The club's front door: the welcome, and the panel.

use crate::app::lifecycle::{Work, listing};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, list, post_url, say, small};
use crate::model::{Challenge, Club, GameSummary, Post};
use crate::store::{Progress, StoreResult};

/// Fewer games are listed if long names leave no room for them.
const MOST_GAMES: usize = 4;
const MOST_CHALLENGES: usize = 3;
const MOST_WAITING: u32 = 3;

pub fn welcome(words: Words) -> Message {
    let lines = [
        say!(words, "welcome"),
        small(&say!(words, "welcome-set-up")),
    ];
    Message::from_lines(lines).with_buttons([words.learn_button().primary(), words.play_button()])
}

/// It leaves out whatever changes with every move, so that it is seldom edited.
pub fn panel(work: Work<'_>, club: &Club) -> StoreResult<Message> {
    let words = work.public_words(club.server, club.language)?;
    let mut lines = vec![say!(words, "panel-title")];
    let plays_together = work.server_settings(club.server)?.plays_together;
    if plays_together {
        lines.extend(together(work, words, club)?);
    }
    lines.extend(waiting(work, words, club)?);
    lines.extend(challenges(work, words, club)?);
    add_games(work, words, club, &mut lines)?;
    Ok(words
        .explaining_ratings(Message::from_lines(lines))
        .with_buttons(buttons(words, plays_together)))
}

pub fn buttons(words: Words, plays_together: bool) -> Vec<Button> {
    let mut buttons = vec![words.play_button().primary()];
    buttons.extend(plays_together.then(|| words.together_button()));
    buttons.extend([
        words.practise_button(),
        words.learn_button(),
        words.puzzle_button(),
        Button::new(say!(words, "button-leaderboard"), Control::Leaderboard(0)),
        Button::new(say!(words, "button-watch"), Control::Watch(0)),
        Button::new(say!(words, "button-league"), Control::League),
        Button::new(say!(words, "button-ladder"), Control::Ladder),
        words.home_button(),
    ]);
    buttons
}

/// The server's game against the computer, and the best that it has done.
fn together(work: Work<'_>, words: Words, club: &Club) -> StoreResult<Vec<String>> {
    let mut lines = Vec::new();
    if let Some(id) = work.tx.running_vote_game(club.server)?
        && let Some(game) = work.tx.summary(id)?
    {
        lines.push(say!(
            words,
            "panel-together",
            game = listing::game(work, words, &game)?
        ));
    }
    if let Some(best) = work.tx.server_record(club.server)?.best_beaten() {
        lines.push(say!(
            words,
            "panel-best",
            name = best.name(),
            level = best.number()
        ));
    }
    Ok(lines)
}

fn waiting(work: Work<'_>, words: Words, club: &Club) -> StoreResult<Option<String>> {
    let waiting = work
        .tx
        .open_challenges_in(club.channel, true, MOST_WAITING)?;
    let name =
        |it: &Challenge| listing::rated_player(work, words, club.server, it.terms.challenger);
    let players: Vec<String> = waiting.iter().map(name).collect::<StoreResult<_>>()?;
    Ok((!players.is_empty()).then(|| say!(words, "panel-waiting", players = list(players))))
}

fn challenges(work: Work<'_>, words: Words, club: &Club) -> StoreResult<Vec<String>> {
    let open = work
        .tx
        .open_challenges_in(club.channel, false, MOST_CHALLENGES as u32 + 1)?;
    let mut lines = Vec::from_iter((!open.is_empty()).then(|| say!(words, "panel-challenges")));
    for Challenge { terms, message, .. } in open.iter().take(MOST_CHALLENGES) {
        let mut parts = vec![
            listing::rated_player(work, words, club.server, terms.challenger)?,
            words.terms(terms.stakes(), terms.clock, terms.board),
        ];
        parts.extend(message.map(|message| {
            let channel = club.channel;
            let link = post_url(club.server, Post { channel, message });
            say!(words, "panel-challenge-link", link = link)
        }));
        lines.push(parts.join(" · "));
    }
    lines.extend(
        (open.len() > MOST_CHALLENGES).then(|| small(&say!(words, "panel-more-challenges"))),
    );
    Ok(lines)
}

fn add_games(work: Work<'_>, words: Words, club: &Club, lines: &mut Vec<String>) -> StoreResult {
    let mut running =
        work.tx
            .summaries_in(club.channel, Progress::Running, MOST_GAMES as u32 + 2)?;
    let plays_by_vote = running.iter().any(GameSummary::is_by_vote);
    running.retain(|game| club.shows(game.id, club.channel) && !game.is_by_vote());
    if running.is_empty() {
        lines.extend((!plays_by_vote).then(|| small(&say!(words, "panel-no-games"))));
        return Ok(());
    }
    lines.push(say!(words, "watch-title"));
    let more = small(&say!(words, "panel-more-games"));
    for (listed, game) in running.iter().enumerate() {
        let line = listing::game(work, words, game)?;
        let longer = Message::from_lines(lines.iter().chain([&line, &more]).cloned());
        if listed == MOST_GAMES || !longer.fits() {
            lines.push(more);
            break;
        }
        lines.push(line);
    }
    Ok(())
}

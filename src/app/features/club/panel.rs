//! The club's front door: the welcome, and the panel.

use crate::app::lifecycle::{Work, listing};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, list, post_url, say, small};
use crate::model::{Challenge, Club, Post};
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
    Message::from_lines(lines).with_buttons([learn_button(words).primary(), words.play_button()])
}

/// It leaves out whatever changes with every move, so that it is seldom edited.
pub fn panel(work: Work<'_>, club: &Club) -> StoreResult<Message> {
    let words = work.public_words(club.server, club.language)?;
    let mut lines = vec![say!(words, "panel-title")];
    lines.extend(waiting(work, words, club)?);
    lines.extend(challenges(work, words, club)?);
    add_games(work, words, club, &mut lines)?;
    Ok(words
        .explaining_ratings(Message::from_lines(lines))
        .with_buttons(buttons(words)))
}

pub fn buttons(words: Words) -> Vec<Button> {
    vec![
        words.play_button().primary(),
        words.practise_button(),
        learn_button(words),
        words.puzzle_button(),
        Button::new(say!(words, "button-leaderboard"), Control::Leaderboard(0)),
        Button::new(say!(words, "button-watch"), Control::Watch(0)),
        Button::new(say!(words, "button-league"), Control::League),
        Button::new(say!(words, "button-ladder"), Control::Ladder),
        words.home_button(),
    ]
}

fn learn_button(words: Words) -> Button {
    Button::new(say!(words, "button-learn"), Control::Learn)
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
            .summaries_in(club.channel, Progress::Running, MOST_GAMES as u32 + 1)?;
    running.retain(|game| club.shows(game.id, club.channel));
    if running.is_empty() {
        lines.push(small(&say!(words, "panel-no-games")));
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

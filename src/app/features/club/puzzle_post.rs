//! The club's daily post: today's puzzle, and those who solved the last.

use std::collections::BTreeMap;

use crate::app::lifecycle::{Work, club_puzzle};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Seating, Words, date, list, mention_within, say, small};
use crate::model::{Club, PuzzlePosts, PuzzleSource, Solver, WallTime, puzzle_of_the_day};
use crate::rules::Colour;
use crate::store::{StoreError, StoreResult};

/// With their names cut to this length, so many solvers always fit in the post.
const LONGEST_NAME: usize = 16;
const MOST_NAMED: usize = 40;
/// Those who needed more tries than this are listed with those who needed this many.
const MOST_TRIES: u32 = 3;

/// A day that has passed is not made up for.
pub fn compose(work: Work<'_>, club: &Club, day: u32) -> StoreResult<Option<Message>> {
    let (tx, server) = (work.tx, club.server);
    if day != work.now.wall.day() || club_puzzle::audience(work, server)?.is_none() {
        return Ok(None);
    }
    let words = work.public_words(server, club.language)?;
    let puzzle = puzzle_of_the_day(day).puzzle();
    let puzzle = puzzle.ok_or_else(|| StoreError::InvalidRow(format!("puzzle of day {day}")))?;
    let mut lines = vec![words.puzzle_title(PuzzleSource::Daily(day), &puzzle)];
    if let Some(previous) = tx.puzzle_posted_before(server, day)? {
        let solvers = tx.solvers(server, previous)?;
        lines.extend((!solvers.is_empty()).then(|| match previous + 1 == day {
            true => say!(words, "solvers-of-yesterday"),
            false => say!(
                words,
                "solvers-of-a-day",
                date = date(WallTime::at_hour(previous, 12))
            ),
        }));
        lines.extend(by_their_tries(work, words, club, solvers)?);
    }
    let days = tx.club_streak_before(server, day)?;
    lines.extend((days > 0).then(|| say!(words, "club-streak", days = days)));
    lines.push(small(&say!(words, "solve-about")));
    let is_the_last = tx.puzzle_posts(server)?.unsolved >= PuzzlePosts::MOST_UNSOLVED;
    lines.extend(is_the_last.then(|| small(&say!(words, "solve-or-it-stops"))));
    let solve = Button::new(say!(words, "button-solve"), Control::Solve(day));
    Ok(Some(
        Message::from_lines(lines)
            .with_picture(words.sketch(&puzzle.game, &Seating::unnamed(Colour::Red)))
            .with_buttons([solve.primary(), words.learn_button()]),
    ))
}

fn by_their_tries(
    work: Work<'_>,
    words: Words,
    club: &Club,
    mut solvers: Vec<Solver>,
) -> StoreResult<Vec<String>> {
    let group_of = |Solver { effort, .. }: &Solver| match effort.is_helped {
        true => MOST_TRIES + 1,
        false => effort.wrong_tries.saturating_add(1).min(MOST_TRIES),
    };
    solvers.sort_by_key(group_of);
    let mut groups: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    for solver in solvers.iter().take(MOST_NAMED) {
        let player = work.tx.known_player(solver.player, club.server)?;
        let name = mention_within(&player, LONGEST_NAME);
        groups.entry(group_of(solver)).or_default().push(name);
    }
    let line = |(tries, names): (u32, Vec<String>)| {
        say!(
            words,
            "solvers-by-tries",
            tries = tries,
            players = list(names)
        )
    };
    let more = solvers.len().saturating_sub(MOST_NAMED);
    let rest = (more > 0).then(|| say!(words, "solvers-more", more = more));
    Ok(groups.into_iter().map(line).chain(rest).collect())
}

//! The end of a practice game: what it counts for, and what to play next.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{say, small};
use crate::model::{Ending, Help, PracticeGame, PracticeRecord};

pub fn message(cx: &Context<'_>, practice: &PracticeGame) -> HandlerResult {
    let (words, game, level) = (cx.words, &practice.game, practice.level);
    let record = cx.tx.practice_record(cx.me)?;
    let winner = game.ending.and_then(Ending::winner);
    let has_won = winner == Some(practice.colour);
    let moves_on = (has_won && record.has_passed(level)) || record.step_down().is_some();
    let next = if moves_on {
        record.next_opponent()
    } else {
        level
    };

    let mut lines = vec![words.title(game)];
    lines.extend(words.situation(game, None));
    lines.push(format!(
        "**{}** · {}",
        level.name(),
        words.wins_against(level, &record)
    ));
    if has_won && practice.help == Help::Given && !record.has_passed(level) {
        lines.push(small(&say!(words, "practice-won-with-help")));
    }
    if next != level {
        let opponent = words.introduction(next);
        lines.push(match record.step_down() {
            Some(_) => {
                let losses = PracticeRecord::LOSSES_TO_STEP_DOWN;
                say!(
                    words,
                    "practice-step-down",
                    losses = losses,
                    opponent = opponent
                )
            }
            None => say!(words, "home-opponent", opponent = opponent),
        });
    }
    let suggests_a_person = has_won && cx.should_try_a_person(&record)?;
    lines.extend(suggests_a_person.then(|| say!(words, "practice-try-a-person")));

    let rematch = Button::new(say!(words, "button-rematch"), Control::Practise(level));
    let mut games = match next == level {
        true => vec![rematch.primary()],
        false => vec![words.opponent_button(next).primary(), rematch],
    };
    if game.ending
        == Some(Ending::IkiZumari {
            winner: !practice.colour,
        })
    {
        games.push(Button::new(
            say!(words, "button-again"),
            Control::TryAgain(game.id),
        ));
    }
    games.extend(suggests_a_person.then(|| words.play_button()));
    games.push(words.opponents_button());
    let mut hindsight = words.hindsight_buttons(game);
    let share = cx.share_button(Control::ShareGame(game.id));
    hindsight.extend(share.filter(|_| game.ending.is_some_and(Ending::has_result)));
    hindsight.push(words.flip_button(Control::Board(game.id)));
    Ok(Message::from_lines(lines)
        .with_buttons(games)
        .with_buttons(hindsight))
}

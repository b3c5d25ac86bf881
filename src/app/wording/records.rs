//! A stored game as a record, which is the same in every language.

use time::UtcDateTime;

use crate::model::{Ending, StoredGame};
use crate::record::{GameRecord, Score};
use crate::rules::Colour;

pub fn record_of(game: &StoredGame) -> GameRecord {
    let began = UtcDateTime::from_unix_timestamp(game.started_at.seconds());
    let date = began.ok().map(|day| {
        format!(
            "{}.{:02}.{:02}",
            day.year(),
            u8::from(day.month()),
            day.day()
        )
    });
    let tags = [
        ("Event", Some(format!("Samurai game {}", game.id))),
        ("Date", date),
        ("Red", Some(game.player(Colour::Red).name())),
        ("Black", Some(game.player(Colour::Black).name())),
        ("Clock", Some(game.clock.control.to_string())),
        (
            "Termination",
            game.ending
                .map(|ending| termination(ending, game.is_annulled).to_owned()),
        ),
    ];
    let result = game
        .ending
        .filter(|ending| ending.has_result() && !game.is_annulled);
    GameRecord {
        tags: tags
            .into_iter()
            .filter_map(|(name, value)| Some((name.to_owned(), value?)))
            .collect(),
        game: game.state.clone(),
        score: result.map_or(Score::Open, |ending| {
            ending.winner().map_or(Score::Draw, Score::Win)
        }),
    }
}

fn termination(ending: Ending, is_annulled: bool) -> &'static str {
    match ending {
        _ if is_annulled => "annulled",
        Ending::IkiZumari { .. } => "iki zumari",
        Ending::Resignation { .. } => "resignation",
        Ending::Timeout { .. } => "timeout",
        Ending::Forfeit { .. } => "forfeit",
        Ending::Repetition => "repetition",
        Ending::MoveCap => "move cap",
        Ending::Agreement => "agreement",
        Ending::Ruling { .. } => "ruling",
        Ending::Aborted(_) => "aborted",
    }
}

//! The posts of the server's game: one for each turn, and the last.

use crate::app::lifecycle::Work;
use crate::app::protocol::{Button, Control, Message, MoveTargetId, ROWS};
use crate::app::wording::{MoveMenus, Words, list, mention, mention_within, say, small};
use crate::model::{Automatic, StoredGame, UserId};
use crate::rules::Colour;
use crate::store::StoreResult;

const MOST_NAMED: usize = 20;
const LONGEST_NAME: usize = 20;
/// The picture has an arrow for each of the latest moves, up to this many.
const MOST_ARROWS: usize = 3;

pub fn turn(work: Work<'_>, game: &StoredGame, pings: Vec<UserId>) -> StoreResult<Message> {
    let words = work.public_words(game.server, game.terms.language)?;
    let is_the_first = !matches!(game.automatic.first(), Some(Automatic::Voted { .. }));
    let mut lines = Vec::new();
    if game.restored_revision == Some(game.revision) {
        lines.push(say!(words, "game-restored"));
    }
    if is_the_first {
        lines.extend([words.title(game), words.terms_of(game)]);
        lines.extend(game.computer().map(|(_, level)| words.introduction(level)));
    }
    lines.extend(words.situation(game, Some(work.now)));
    lines.extend(is_the_first.then(|| small(&say!(words, "how-to-vote"))));
    let menus = MoveMenus {
        words,
        game: &game.state,
        target_id: MoveTargetId::Game(game.current_revision()),
        bottom: Colour::Red,
        choose: Control::Preview,
    };
    let sketch = words
        .sketch_of_game(game, Colour::Red)
        .with_trail(&game.state, game.automatic.len().min(MOST_ARROWS));
    let message = Message::from_lines(lines)
        .with_picture(sketch)
        .with_rows(if game.voting.is_off {
            Vec::new()
        } else {
            menus.rows(ROWS - 1)
        })
        .with_buttons([
            Button::new(say!(words, "button-my-vote"), Control::Board(game.id)),
            words.follow_button(true),
            words.explore_button(game),
            words.learn_button(),
        ]);
    pinging(work, game, message, pings)
}

/// Fewer voters are named if their names leave no room.
pub fn ending(work: Work<'_>, game: &StoredGame, pings: Vec<UserId>) -> StoreResult<Message> {
    let words = work.public_words(game.server, game.terms.language)?;
    let voters = work.tx.voters_in(game.id, game.server)?;
    let name = |&voter| {
        Ok(mention_within(
            &work.tx.known_player(voter, game.server)?,
            LONGEST_NAME,
        ))
    };
    let mut names: Vec<String> = voters
        .iter()
        .take(MOST_NAMED)
        .map(name)
        .collect::<StoreResult<_>>()?;
    let (prospects, buttons) = prospects(work, words, game)?;
    let situation = words.situation(game, None);
    let text = loop {
        let credit = match (names.len(), voters.len() - names.len()) {
            (0, _) => None,
            (_, 0) => Some(say!(words, "took-part", players = list(&names))),
            (_, more) => Some(say!(
                words,
                "took-part-and-more",
                players = list(&names),
                more = more
            )),
        };
        let lines = situation
            .iter()
            .cloned()
            .chain(credit)
            .chain(prospects.clone());
        let text = pinging(work, game, Message::from_lines(lines), pings.clone())?;
        if text.fits() || names.pop().is_none() {
            break text;
        }
    };
    let picture = match game.state.moves() {
        [] => words.sketch_of_game(game, Colour::Red).into(),
        _ => words.animation_of_game(game, Colour::Red),
    };
    Ok(text.with_picture(picture).with_buttons(buttons))
}

/// What there is to play next: the server's next opponent, or a person.
fn prospects(
    work: Work<'_>,
    words: Words,
    game: &StoredGame,
) -> StoreResult<(Vec<String>, Vec<Button>)> {
    let (mut lines, mut buttons) = (Vec::new(), Vec::new());
    if !game.voting.is_off {
        let next = work.tx.server_record(game.server)?.next_opponent();
        lines.push(say!(
            words,
            "together-next",
            opponent = words.introduction(next)
        ));
        buttons.push(words.together_button().primary());
    }
    lines.push(small(&say!(words, "together-try-a-person")));
    buttons.push(words.play_button());
    buttons.extend(words.hindsight_buttons(game));
    Ok((lines, buttons))
}

fn pinging(
    work: Work<'_>,
    game: &StoredGame,
    message: Message,
    followers: Vec<UserId>,
) -> StoreResult<Message> {
    let mention_of = |&player| Ok(mention(&work.tx.known_player(player, game.server)?));
    let mentions: Vec<String> = followers
        .iter()
        .map(mention_of)
        .collect::<StoreResult<_>>()?;
    let line = (!mentions.is_empty()).then(|| small(&format!("🔔 {}", mentions.join(" "))));
    Ok(message.followed_by(line).pinging(followers))
}

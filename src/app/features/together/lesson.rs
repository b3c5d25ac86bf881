//! The offer of the lesson to a voter who has never played.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{BUTTONS_A_ROW, Message, Row};
use crate::app::wording::{say, small};

pub fn offer(cx: &Context<'_>, mut message: Message) -> HandlerResult {
    if cx.tx.has_done_lesson(cx.me)? || cx.tx.has_more_games_than(cx.me, 0)? {
        return Ok(message);
    }
    let button = cx.words.learn_button();
    match message.rows.last_mut() {
        Some(Row::Buttons(row)) if row.len() < BUTTONS_A_ROW => row.push(button),
        _ => message = message.with_buttons([button]),
    }
    Ok(message.followed_by([small(&say!(cx.words, "vote-newcomer"))]))
}

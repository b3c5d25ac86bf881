//! The board for challenges that name none.

use super::settings;
use crate::app::interaction::{Context, HandlerResult, board_option};
use crate::app::protocol::options::Upload;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{say, symbol_key};
use crate::model::{BoardChoice, Deed, PackedBoard};
use crate::rules::Board;

/// With neither a board nor a file, it undoes the choice.
pub fn choose(cx: &Context<'_>, named: Option<&str>, file: Option<&Upload>) -> HandlerResult {
    match (named, file) {
        (Some(_), Some(_)) => Err(say!(cx.words, "upload-or-board").into()),
        (None, Some(file)) => preview(cx, &read(cx, file)?),
        (Some(text), None) => set(cx, Some(board_option::read(cx, text)?)),
        (None, None) => set(cx, None),
    }
}

pub fn set(cx: &Context<'_>, choice: Option<BoardChoice>) -> HandlerResult {
    let name = choice.map_or("default".to_owned(), |choice| match choice {
        BoardChoice::Own(_) => "file".to_owned(),
        named => named.to_string(),
    });
    let message = settings::change(cx, &Deed::new("board").with(name), |settings| {
        settings.board = choice
    })?;
    let choice = board_option::usual(cx, &cx.work().server_settings(cx.server()?.id)?);
    let shown = board_option::board(cx, choice).filter(|board| *board != Board::standard());
    Ok(match shown {
        Some(board) => message.with_picture(cx.words.sketch_of_board(&board, choice)),
        None => message,
    })
}

fn read(cx: &Context<'_>, file: &Upload) -> HandlerResult<Board> {
    let words = cx.words;
    let refusal = match file {
        Upload::Fetched(bytes) => match Board::from_bytes(bytes) {
            Ok(board) => return Ok(board),
            Err(error) => say!(words, "upload-unreadable", why = words.board_error(&error)),
        },
        Upload::TooLarge => say!(words, "upload-unreadable", why = words.board_too_large()),
        Upload::Unfetched { .. } | Upload::Unreachable => say!(words, "upload-unreachable"),
    };
    Err(refusal.into())
}

/// Nothing is stored until it is confirmed, as the button holds the whole board.
fn preview(cx: &Context<'_>, board: &Board) -> HandlerResult {
    cx.check_installation()?;
    let words = cx.words;
    let packed = PackedBoard::of(board);
    let confirm = Button::new(say!(words, "button-confirm"), Control::SetOwnBoard(packed));
    let warn = |cell| say!(words, "upload-lacks-symbol", symbol = symbol_key(cell));
    let lines = std::iter::once(say!(words, "upload-ask")).chain(board.missing_symbols().map(warn));
    Ok(Message::from_lines(lines)
        .with_picture(words.sketch_of_board(board, BoardChoice::Own(packed)))
        .with_buttons([confirm.primary(), words.cancel_button()]))
}

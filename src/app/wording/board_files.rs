//! Why a file is not a board.

use super::markup::as_text;
use super::words::{Words, say};
use crate::model::cleaned_text;
use crate::rules::{Board, BoardError, BoardFlaw};

impl Words {
    pub fn board_error(self, error: &BoardError) -> String {
        match error.0 {
            BoardFlaw::TooLarge => self.board_too_large(),
            BoardFlaw::NotText(_) => say!(self, "file-not-text"),
            BoardFlaw::NoBoard => say!(self, "file-no-board"),
            BoardFlaw::SeveralBoards { found } => say!(self, "file-several-boards", found = found),
            BoardFlaw::Columns { found } => say!(self, "file-columns", found = found),
            BoardFlaw::UnknownSquare {
                line,
                column,
                ref found,
            } => {
                let visible = cleaned_text(found, found.len());
                let found = visible.map_or_else(
                    || as_text(&found.escape_unicode().to_string()),
                    |it| as_text(&it),
                );
                say!(
                    self,
                    "file-unknown-square",
                    line = line,
                    column = column,
                    found = found
                )
            }
            BoardFlaw::RankLength { line, found } => {
                say!(self, "file-rank-length", line = line, found = found)
            }
            BoardFlaw::ExtraRank { line } => say!(self, "file-extra-rank", line = line),
            BoardFlaw::MissingRanks { found } => say!(self, "file-missing-ranks", found = found),
            BoardFlaw::TitleOrRank { found, line } => {
                say!(self, "file-title-or-rank", found = found, line = line)
            }
            BoardFlaw::TextBelow { line } => say!(self, "file-text-below", line = line),
            BoardFlaw::Coordinates { line } => say!(self, "file-coordinates", line = line),
            BoardFlaw::MissingAnzen { line } => say!(self, "file-missing-anzen", line = line),
            BoardFlaw::StrayAnzen { line, square } => {
                say!(
                    self,
                    "file-stray-anzen",
                    line = line,
                    square = square.to_string()
                )
            }
            BoardFlaw::StrayShiro { line, square } => {
                say!(
                    self,
                    "file-stray-shiro",
                    line = line,
                    square = square.to_string()
                )
            }
            BoardFlaw::ShiroCount { line, rank, found } => {
                say!(
                    self,
                    "file-shiro-count",
                    line = line,
                    rank = rank,
                    found = found
                )
            }
            BoardFlaw::SymbolCount {
                found,
                blanks,
                ref by_rank,
            } => say!(
                self,
                "file-symbol-count",
                found = found,
                blanks = blanks,
                ranks = by_rank
            ),
        }
    }

    pub fn board_too_large(self) -> String {
        say!(self, "file-too-large", most = Board::MAX_FILE_BYTES / 1024)
    }
}

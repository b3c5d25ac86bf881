//! Reads a record as people save it, and says where it is wrong.

use unicode_normalization::UnicodeNormalization;

use super::error::{BadMove, Flaw, RecordError};
use super::scanner::{Scanner, Token};
use super::{BOARD_TAG, GameRecord, Score, board_tag};
use crate::rules::text::{decode, has_control_characters};
use crate::rules::{Announcement, Board, Game, Misfit, Outcome, Unreadable};

/// No way of saying a move is longer.
const LONGEST_MOVE: usize = 120;

impl BadMove {
    /// Plays what `text` says, if that is just one legal move.
    pub fn try_to_play(game: &mut Game, text: &str) -> Result<(), Self> {
        let announcement: Announcement = text.parse().map_err(Self::Unreadable)?;
        let fitting = announcement.resolve(game).map_err(Self::Misfit)?;
        let [only] = fitting[..] else {
            return Err(Self::Ambiguous(fitting));
        };
        game.play(only)
            .map_err(|rule| Self::Misfit(Misfit::Move(only, rule)))
    }
}

impl GameRecord {
    pub const MAX_FILE_BYTES: usize = 1_000_000;

    /// `board` is for a record that names none.
    pub fn read(bytes: &[u8], board: Board) -> Result<Self, RecordError> {
        if bytes.len() > Self::MAX_FILE_BYTES {
            return Err(RecordError::TooLarge);
        }
        // In an old Windows encoding only names and dashes are lost, and no move needs them.
        let text = decode(bytes);
        let record = Self::parse(&text, board);
        if record.is_err() && has_control_characters(&text) {
            return Err(RecordError::NotText);
        }
        record
    }

    fn parse(text: &str, board: Board) -> Result<Self, RecordError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut reader = Reader {
            record: Self {
                tags: Vec::new(),
                game: Game::new(board),
                score: Score::Open,
            },
            part: Part::Nothing,
            has_board: false,
            number: 0,
            pending: None,
        };
        for token in Scanner::new(&text) {
            match token? {
                (line, Token::Tag { name, value }) => {
                    reader.play_pending()?;
                    reader.tag(name, value).map_err(at(line))?;
                }
                (line, Token::Word(word)) => reader.word(line, &word.nfkc().collect::<String>())?,
            }
        }
        reader.play_pending()?;
        (reader.part != Part::Nothing)
            .then_some(reader.record)
            .ok_or(RecordError::Empty)
    }
}

fn at(line: usize) -> impl Fn(Flaw) -> RecordError {
    move |flaw| RecordError::At { line, flaw }
}

/// How far reading has got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Nothing,
    Tags,
    Moves,
    Score,
}

struct Reader {
    record: GameRecord,
    part: Part,
    has_board: bool,
    /// The last one read, or 0 in a record without any.
    number: u32,
    /// The words of the move that is being read, and the line of the first.
    pending: Option<(usize, String)>,
}

impl Reader {
    fn tag(&mut self, name: &str, value: String) -> Result<(), Flaw> {
        let is_board = name.eq_ignore_ascii_case(BOARD_TAG);
        if self.part > Part::Tags || is_board && self.has_board {
            return Err(Flaw::SecondGame);
        }
        self.part = Part::Tags;
        if is_board {
            self.record.game = Game::new(board_tag::read(&value).map_err(Flaw::Board)?);
            self.has_board = true;
        } else if !name.eq_ignore_ascii_case("Result") {
            self.record.tags.push((name.to_owned(), value));
        }
        Ok(())
    }

    fn word(&mut self, line: usize, word: &str) -> Result<(), RecordError> {
        // Excel writes `sep=;` as a hint.
        if self.part == Part::Nothing && word.eq_ignore_ascii_case("sep=") {
            return Ok(());
        } else if self.part == Part::Score {
            return Err(at(line)(Flaw::SecondGame));
        }
        self.part = Part::Moves;
        if let Some(score) = score(word) {
            self.record.score = score;
            self.part = Part::Score;
            self.play_pending()?;
            let on_the_board = self.record.game.outcome().map(|outcome| match outcome {
                Outcome::IkiZumari { winner } => Score::Win(winner),
                Outcome::Repetition | Outcome::MoveCap => Score::Draw,
            });
            return match on_the_board {
                Some(real) if ![real, Score::Open].contains(&score) => {
                    Err(at(line)(Flaw::WrongScore(real.written())))
                }
                _ => Ok(()),
            };
        }
        let Some((found, rest)) = move_number(word) else {
            return self.extend_move(line, word);
        };
        self.play_pending()?;
        let expected = self.number + 1;
        if found != expected {
            return Err(at(line)(Flaw::OutOfOrder { found, expected }));
        }
        self.number = found;
        self.pending = Some((line, String::new()));
        self.extend_move(line, rest)
    }

    /// A move ends where a word cannot be more of it or, without numbers to go by, with its line.
    /// After two squares, the next line may still hold their announcement.
    fn extend_move(&mut self, line: usize, word: &str) -> Result<(), RecordError> {
        if !word.contains(char::is_alphanumeric) {
            return Ok(());
        }
        if let Some((first_line, words)) = &mut self.pending
            && (self.number > 0
                || *first_line == line
                || words
                    .parse::<Announcement>()
                    .is_ok_and(|announcement| announcement.spelled_out().is_some()))
            && let longer = format!("{words} {word}")
            && longer.len() <= LONGEST_MOVE
            && longer.parse::<Announcement>() != Err(Unreadable::SeveralMoves)
        {
            *words = longer;
        } else {
            self.play_pending()?;
            if word.starts_with('(') {
                return Err(at(line)(Flaw::Variation));
            }
            self.pending = Some((line, word.to_owned()));
        }
        Ok(())
    }

    fn play_pending(&mut self) -> Result<(), RecordError> {
        let game = &mut self.record.game;
        self.pending.take().map_or(Ok(()), |(line, words)| {
            BadMove::try_to_play(game, &words).map_err(|fault| {
                let game = Box::new(game.clone());
                at(line)(Flaw::Move { game, fault })
            })
        })
    }
}

fn score(word: &str) -> Option<Score> {
    let word = word
        .replace(['–', '—', '−', '\u{fffd}'], "-")
        .replace('⁄', "/");
    Score::ALL.into_iter().find(|score| score.written() == word)
}

/// `12.`, `12...` or `12)`, and whatever follows without a space.
fn move_number(word: &str) -> Option<(u32, &str)> {
    let (number, rest) = word.split_once(['.', ')'])?;
    Some((number.parse().ok()?, rest))
}

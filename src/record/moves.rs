//! Builds a record from its tokens, playing each move once all its words are in.

use super::error::{BadMove, Flaw, RecordError};
use super::scanner::Token;
use super::word::Word;
use super::{BOARD_TAG, GameRecord, Score, board_tag};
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

/// What a figure with no dot after it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BareFigure {
    Count,
    /// It is a move's number wherever a move can begin after it.
    NumberOrCount,
}

/// How far reading has got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Nothing,
    Tags,
    Moves,
    Score,
}

/// The move that is being read.
struct Pending<'a> {
    line: usize,
    words: String,
    is_numbered: bool,
    /// The first variation after its words.
    bracketed: Option<&'a str>,
}

pub struct Reader<'a> {
    record: GameRecord,
    bare_figure: BareFigure,
    part: Part,
    has_board: bool,
    /// The last one read, or 0 in a record without any.
    number: u32,
    pending: Option<Pending<'a>>,
}

impl<'a> Reader<'a> {
    pub fn new(board: Board, bare_figure: BareFigure) -> Self {
        Self {
            record: GameRecord {
                tags: Vec::new(),
                game: Game::new(board),
                score: Score::Open,
            },
            bare_figure,
            part: Part::Nothing,
            has_board: false,
            number: 0,
            pending: None,
        }
    }

    pub fn read(&mut self, tokens: &[(usize, Token<'a>)]) -> Result<(), RecordError> {
        for (index, (line, token)) in tokens.iter().enumerate() {
            match token {
                Token::Tag { name, value } => {
                    self.play_pending()?;
                    self.tag(name, value).map_err(|flaw| flaw.at(*line))?;
                }
                Token::Variation(text) => {
                    if let Some(pending) = self.pending.as_mut().filter(|it| !it.words.is_empty()) {
                        pending.bracketed.get_or_insert(text);
                    }
                }
                Token::Word(word) => {
                    let next = tokens[index + 1..]
                        .iter()
                        .find_map(|(_, token)| match token {
                            Token::Word(word) => Some(word),
                            Token::Tag { .. } | Token::Variation(_) => None,
                        });
                    let begins_a_line = tokens[..index].last().is_none_or(|it| it.0 < *line);
                    self.word(*line, begins_a_line, word, next)?;
                }
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<GameRecord, RecordError> {
        self.play_pending()?;
        (self.part != Part::Nothing)
            .then_some(self.record)
            .ok_or(RecordError::Empty)
    }

    fn tag(&mut self, name: &str, value: &str) -> Result<(), Flaw> {
        let is_board = name.eq_ignore_ascii_case(BOARD_TAG);
        if self.part > Part::Tags || is_board && self.has_board {
            return Err(Flaw::MisplacedTag);
        }
        self.part = Part::Tags;
        if is_board {
            self.record.game = Game::new(board_tag::read(value).map_err(Flaw::Board)?);
            self.has_board = true;
        } else if !name.eq_ignore_ascii_case("Result") {
            self.record.tags.push((name.to_owned(), value.to_owned()));
        }
        Ok(())
    }

    fn word(
        &mut self,
        line: usize,
        begins_a_line: bool,
        word: &Word,
        next: Option<&Word>,
    ) -> Result<(), RecordError> {
        let has_dots = matches!(next, Some(Word::Dots));
        match word {
            Word::Dots => return Ok(()),
            // Excel writes `sep=;` as a hint.
            Word::Text(text) if self.part == Part::Nothing && text.eq_ignore_ascii_case("sep=") => {
                return Ok(());
            }
            _ if self.part == Part::Score => return Err(Flaw::AfterTheResult.at(line)),
            &Word::Score(score) => return self.end(line, score),
            &Word::Number { value, may_repeat } => {
                self.begin_move(line, value, may_repeat || has_dots)?
            }
            Word::Text(text) => match self.as_a_number(text, begins_a_line, next) {
                Some(value) => self.begin_move(line, value, has_dots)?,
                None => self.extend_move(line, text)?,
            },
        }
        self.part = Part::Moves;
        Ok(())
    }

    /// In `2 c1-c3 2 dragon`, only the first figure has a move after it.
    fn as_a_number(&self, text: &str, begins_a_line: bool, next: Option<&Word>) -> Option<u32> {
        let value = text.trim_end_matches(':').parse().ok()?;
        let awaits_a_move = self.pending.as_ref().is_some_and(|it| it.words.is_empty());
        let has_a_move_after_it = match next? {
            Word::Text(next) => next
                .parse()
                .is_ok_and(|it: Announcement| it.can_begin_a_move()),
            Word::Dots => true,
            Word::Number { .. } | Word::Score(_) => false,
        };
        let is_in_place = begins_a_line || (self.number..=self.number + 1).contains(&value);
        let is_allowed = self.bare_figure == BareFigure::NumberOrCount && !awaits_a_move;
        (is_allowed && has_a_move_after_it && is_in_place).then_some(value)
    }

    fn begin_move(&mut self, line: usize, found: u32, may_repeat: bool) -> Result<(), RecordError> {
        self.play_pending()?;
        let expected = self.number + 1;
        let is_repeated = may_repeat && found == self.number && found > 0;
        if found != expected && !is_repeated {
            return Err(Flaw::OutOfOrder { found, expected }.at(line));
        }
        self.number = found;
        self.pending = Some(Pending::new(line, "", true));
        Ok(())
    }

    /// A move ends where a word cannot be more of it or, without numbers to go by, with its line.
    /// After two squares, the next line may still hold their announcement.
    fn extend_move(&mut self, line: usize, word: &str) -> Result<(), RecordError> {
        if let Some(pending) = &mut self.pending
            && (self.number > 0 || pending.line == line || pending.has_both_squares())
            && let longer = format!("{} {word}", pending.words)
            && longer.len() <= LONGEST_MOVE
            && longer.parse::<Announcement>() != Err(Unreadable::SeveralMoves)
        {
            pending.words = longer;
        } else {
            self.play_pending()?;
            self.pending = Some(Pending::new(line, word, false));
        }
        Ok(())
    }

    fn play_pending(&mut self) -> Result<(), RecordError> {
        match self.pending.take() {
            Some(pending) => pending
                .play(&mut self.record.game)
                .map_err(|flaw| flaw.at(pending.line)),
            None => Ok(()),
        }
    }

    fn end(&mut self, line: usize, score: Score) -> Result<(), RecordError> {
        self.record.score = score;
        self.part = Part::Score;
        self.play_pending()?;
        let on_the_board = self.record.game.outcome().map(|outcome| match outcome {
            Outcome::IkiZumari { winner } => Score::Win(winner),
            Outcome::Repetition | Outcome::MoveCap => Score::Draw,
        });
        // A moderator can correct the result of a league's game, however it ended.
        let is_ruled = self.record.tag("Termination") == Some("ruling");
        match on_the_board {
            Some(real) if ![real, Score::Open].contains(&score) && !is_ruled => {
                Err(Flaw::WrongScore(real.written()).at(line))
            }
            _ => Ok(()),
        }
    }
}

impl Pending<'_> {
    fn new(line: usize, words: &str, is_numbered: bool) -> Self {
        Self {
            line,
            words: words.to_owned(),
            is_numbered,
            bracketed: None,
        }
    }

    fn has_both_squares(&self) -> bool {
        let read = self.words.parse::<Announcement>();
        read.is_ok_and(|announcement| announcement.spelled_out().is_some())
    }

    fn play(&self, game: &mut Game) -> Result<(), Flaw> {
        // Without a number before it, a lone figure or emoji is likelier to be anything but a move.
        let is_a_fragment = self
            .words
            .parse()
            .is_ok_and(|it: Announcement| it.is_fragment());
        if is_a_fragment && !self.is_numbered && !self.words.contains(char::is_alphabetic) {
            return Err(Flaw::stray(&self.words));
        }
        let Err(fault) = BadMove::try_to_play(game, &self.words) else {
            return Ok(());
        };
        // In `2 dragon (c1-c3)`, the brackets hold the rest of the move and no variation.
        if let (BadMove::Ambiguous(_), Some(rest)) = (&fault, self.bracketed)
            && BadMove::try_to_play(game, &format!("{} {rest}", self.words)).is_ok()
        {
            return Ok(());
        }
        let game = Box::new(game.clone());
        Err(Flaw::Move { game, fault })
    }
}

//! Splits typed text into the words of an announcement, in English, French and the sheet's
//! Japanese.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::board::{Cell, Symbol};
use super::square::{SIDE, Square};

/// Why text is not an announcement. Quoted text is short, and holds no markup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// It says nothing about a move.
    #[error("there is no move in it")]
    Empty,
    /// This word means nothing in the game.
    #[error("\"{0}\" is not a count, a symbol or a square")]
    Word(String),
    /// This square is off the board.
    #[error("there is no square {0}")]
    Square(String),
    /// It has two counts, two symbols, two directions or three squares.
    #[error("it describes more than one move")]
    SeveralMoves,
}

/// The kind of line along which a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Horizontal,
    Vertical,
    Diagonal,
}

/// Towards or away from the opponent's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Forwards,
    Backwards,
}

/// One thing that is said about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Count(u8),
    Landing(Cell),
    Square(Square),
    Axis(Axis),
    Way(Way),
    /// Up or down the picture with Red at the bottom, as a step in ranks.
    Ranks(i8),
    /// Right or left in that picture, as a step in files.
    Files(i8),
}

/// The spellings of each term, in lower case and without accents. The first is the one written.
#[rustfmt::skip]
const SPELLINGS: &[(Term, &str)] = &[
    (Term::Landing(Cell::Symbol(Symbol::Dragon)), "dragon dragons ryu"),
    (Term::Landing(Cell::Symbol(Symbol::Bird)), "bird birds oiseau oiseaux washi"),
    (Term::Landing(Cell::Symbol(Symbol::Sun)), "sun suns soleil soleils taiyo"),
    (Term::Landing(Cell::Symbol(Symbol::Sword)), "sword swords glaive glaives epee epees katana katanas"),
    (Term::Landing(Cell::Blank), "blank blanks blanc blancs blanco blanche blanches mekura"),
    (Term::Landing(Cell::Shiro), "shiro"),
    (Term::Landing(Cell::Anzen), "anzen centre center"),
    (Term::Axis(Axis::Horizontal), "horizontal horizontally horizontale horizontalement"),
    (Term::Axis(Axis::Vertical), "vertical vertically verticale verticalement"),
    (Term::Axis(Axis::Diagonal), "diagonal diagonally diagonale diagonalement"),
    (Term::Way(Way::Forwards), "forwards forward avant"),
    (Term::Way(Way::Backwards), "backwards backward back arriere"),
    (Term::Ranks(1), "up upwards haut"),
    (Term::Ranks(-1), "down downwards bas"),
    (Term::Files(1), "right droite"),
    (Term::Files(-1), "left gauche"),
    (Term::Count(1), "one un une"),
    (Term::Count(2), "two deux"),
    (Term::Count(3), "three trois"),
    (Term::Count(4), "four quatre"),
    (Term::Count(5), "five cinq"),
    (Term::Count(6), "six"),
    (Term::Count(7), "seven sept"),
    (Term::Count(8), "eight huit"),
    (Term::Count(9), "nine neuf"),
    (Term::Count(10), "ten dix"),
];

const FILLERS: &str = "square squares case cases from to the on de vers sur en la le l x";

/// The sheet's word for a blank is a slur in today's Japanese: it is read, and never shown.
const NEVER_SHOWN: &str = "mekura";

/// How much of a stranger's word an error repeats.
const LONGEST_QUOTE: usize = 20;

impl Term {
    pub fn written(self) -> String {
        match self {
            Self::Count(count) => count.to_string(),
            Self::Square(square) => square.to_string(),
            _ => SPELLINGS
                .iter()
                .filter(|(term, _)| *term == self)
                .filter_map(|(_, spellings)| spellings.split(' ').next())
                .collect(),
        }
    }
}

/// The terms in `text`, in order.
pub(super) fn terms(text: &str) -> Result<Vec<Term>, Unreadable> {
    let mut terms = Vec::new();
    let mut words = words(text).into_iter().peekable();
    while let Some(word) = words.next() {
        if word.len() == 1
            && !is_number(&word)
            && word != "x"
            && let Some(rank) = words.next_if(|next| is_number(next))
        {
            let name = word + &rank;
            let square = name.parse().map_err(|_| Unreadable::Square(quote(&name)))?;
            terms.push(Term::Square(square));
        } else if let Some(term) = meaning(&word) {
            terms.push(term);
        } else {
            // "a" is also the French "à", unless it is a square that has lost its rank.
            let is_filler =
                fillers().any(|filler| filler == word) || word == "a" && words.peek().is_some();
            if !is_filler {
                return Err(Unreadable::Word(quote(&word)));
            }
        }
    }
    Ok(terms)
}

/// The texts that somebody who has typed `text` so far may be heading for.
pub(super) fn completions(text: &str) -> Vec<String> {
    let mut words = words(text);
    let last = words
        .pop()
        .filter(|_| text.ends_with(char::is_alphanumeric));
    let Some(last) = last else {
        return Vec::new();
    };
    let numbers = (1..=SIDE).map(|number| number.to_string());
    let squares = Square::all().map(|square| square.to_string());
    // The `g` of `i11-g` begins a square, and not `gauche`.
    let spellings = SPELLINGS
        .iter()
        .filter(|(term, _)| last.len() > 1 || !matches!(term, Term::Ranks(_) | Term::Files(_)))
        .flat_map(|(_, all)| all.split(' ').map(str::to_owned));
    let mut endings: Vec<String> = numbers
        .chain(squares)
        .chain(spellings)
        .filter(|word| word.starts_with(&last))
        .collect();
    // A filler fits every move, so it would drown out any better guess.
    if endings.is_empty() && fillers().any(|filler| filler.starts_with(&last)) {
        endings.push(String::new());
    }
    let before = words.join(" ");
    endings
        .iter()
        .map(|ending| format!("{before} {ending}"))
        .collect()
}

/// Runs of letters and runs of digits. Everything else only separates them.
fn words(text: &str) -> Vec<String> {
    let plain = text
        .nfkd()
        .filter(|&c| !is_combining_mark(c))
        .flat_map(char::to_lowercase);
    let mut spaced = String::new();
    for c in plain {
        if spaced.ends_with(|before: char| before.is_ascii_digit() != c.is_ascii_digit()) {
            spaced.push(' ');
        }
        match c {
            '🐉' | '🐲' => spaced.push_str(" dragon "),
            '🐦' | '🦅' => spaced.push_str(" bird "),
            '☀' | '🌞' => spaced.push_str(" sun "),
            '⚔' | '🗡' => spaced.push_str(" sword "),
            // A plain `→` is left out, as people write it between two squares.
            '⬆' | '↑' => spaced.push_str(" up "),
            '⬇' | '↓' => spaced.push_str(" down "),
            '⬅' | '←' => spaced.push_str(" left "),
            '➡' => spaced.push_str(" right "),
            '↖' | '⬉' => spaced.push_str(" up left "),
            '↗' | '⬈' => spaced.push_str(" up right "),
            '↙' | '⬋' => spaced.push_str(" down left "),
            '↘' | '⬊' => spaced.push_str(" down right "),
            _ if c.is_alphanumeric() => spaced.push(c),
            _ => spaced.push(' '),
        }
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn meaning(word: &str) -> Option<Term> {
    word.parse().ok().map(Term::Count).or_else(|| {
        SPELLINGS
            .iter()
            .find(|(_, spellings)| spellings.split(' ').any(|spelling| spelling == word))
            .map(|&(term, _)| term)
    })
}

fn fillers() -> impl Iterator<Item = &'static str> {
    FILLERS.split(' ')
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

fn quote(word: &str) -> String {
    word.replace(NEVER_SHOWN, "…")
        .chars()
        .take(LONGEST_QUOTE)
        .collect()
}

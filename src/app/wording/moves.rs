//! Squares, moves and demands in words.

use super::markup::{small, token};
use super::words::{Words, say};
use crate::rules::{Board, Cell, Colour, Demand, Game, IllegalMove, Move, Outcome, Square, Symbol};

impl Words {
    pub fn colour(self, colour: Colour) -> String {
        match colour {
            Colour::Red => say!(self, "red"),
            Colour::Black => say!(self, "black"),
        }
    }

    pub fn cell(self, cell: Cell) -> String {
        match cell {
            Cell::Symbol(Symbol::Dragon) => say!(self, "dragon"),
            Cell::Symbol(Symbol::Bird) => say!(self, "bird"),
            Cell::Symbol(Symbol::Sun) => say!(self, "sun"),
            Cell::Symbol(Symbol::Sword) => say!(self, "sword"),
            Cell::Blank => say!(self, "blank"),
            Cell::Shiro => say!(self, "shiro"),
            Cell::Anzen => say!(self, "anzen"),
        }
    }

    /// A move's count and landing, such as "2 dragon".
    pub fn announcement(self, board: &Board, mv: Move) -> String {
        let landing = match board.cell(mv.to) {
            Cell::Shiro => self.cell(Cell::Blank),
            Cell::Anzen => self.cell(Cell::Anzen).to_lowercase(),
            cell => self.cell(cell),
        };
        format!("{} {landing}", mv.count())
    }

    /// A move's announcement and squares, such as "2 dragon, c1-c3".
    pub fn played(self, board: &Board, mv: Move) -> String {
        format!("{}, {mv}", self.announcement(board, mv))
    }

    /// "1 to 3 squares, starting across a dragon".
    pub fn reach(self, demand: Demand) -> String {
        let (least, most) = demand.counts().into_inner();
        match demand.symbol().map(Cell::Symbol).map(symbol_key) {
            Some(symbol) => say!(
                self,
                "reach-across",
                least = least,
                most = most,
                symbol = symbol
            ),
            None => say!(self, "reach-anywhere", least = least, most = most),
        }
    }

    /// "Black would have 2 replies", where the last move of `after` is being considered.
    pub fn replies(self, after: &Game) -> String {
        let colour = self.colour(after.position().turn());
        let replies = after.legal_moves().len();
        match (after.outcome(), after.moves().last()) {
            (Some(Outcome::Repetition | Outcome::MoveCap), _) => say!(self, "leaves-draw"),
            (Some(Outcome::IkiZumari { .. }), _) => say!(self, "leaves-none", colour = colour),
            (_, Some(mv)) if mv.to == Square::ANZEN => say!(self, "leaves-anzen", moves = replies),
            _ => say!(self, "leaves-replies", colour = colour, replies = replies),
        }
    }

    /// What the last move of `after` would leave. It looks no further than the replies.
    pub fn consequence(self, after: &Game) -> Vec<String> {
        let position = after.position();
        let replies = self.replies(after);
        let is_extra = after
            .moves()
            .last()
            .is_some_and(|mv| mv.to == Square::ANZEN);
        let mut lines = vec![match after.outcome() {
            Some(Outcome::Repetition | Outcome::MoveCap) => format!("**{replies}.**"),
            _ => say!(
                self,
                "leaves-demand",
                replies = replies,
                reach = self.reach(position.demand())
            ),
        }];
        if position.demand() == Demand::Free && !is_extra && after.outcome().is_none() {
            lines.push(say!(
                self,
                "leaves-free",
                colour = self.colour(position.turn())
            ));
        }
        lines
    }

    /// Explains the squares that protection keeps a samurai from, if there are any.
    pub fn why_no_dot(self, game: &Game) -> Option<String> {
        let position = game.position();
        let is_banned = |mv| game.check(mv) == Err(IllegalMove::Banned);
        let mut samurai = position.samurai(position.turn());
        samurai
            .any(|from| Square::all().any(|to| is_banned(Move { from, to })))
            .then(|| small(&say!(self, "why-no-dot")))
    }

    /// "🐉 2 dragon, c1-c3".
    pub fn played_with_emoji(self, board: &Board, mv: Move) -> String {
        format!("{} {}", emoji(board.cell(mv.to)), self.played(board, mv))
    }

    /// "🔴 2 dragon (c1-c3) ⚫ 2 bird (a11-a9)": `moves`, as far as they are legal from `start`.
    pub fn announced_line(self, start: &Game, moves: &[Move]) -> String {
        let mut game = start.clone();
        let told = moves.iter().map_while(|&mv| {
            let mover = token(game.position().turn());
            game.play(mv).ok()?;
            Some(format!(
                "{mover}\u{a0}{} ({mv})",
                self.announcement(game.board(), mv)
            ))
        });
        Vec::from_iter(told).join(" ")
    }

    /// "🔴 c1-c3 ⚫ a11-a9": the moves of `game` after the first `skipped`.
    pub fn line(self, game: &Game, skipped: usize) -> String {
        let moves = game.movers().zip(game.moves()).skip(skipped);
        Vec::from_iter(moves.map(|(mover, mv)| format!("{}\u{a0}{mv}", token(mover)))).join(" ")
    }

    /// "Go 1 to 3 squares, starting across a dragon."
    pub fn order(self, demand: Demand) -> String {
        say!(self, "order", reach = self.reach(demand))
    }
}

/// A message gets this as its `$symbol`, so that a language can give each symbol its own article.
pub fn symbol_key(cell: Cell) -> &'static str {
    match cell {
        Cell::Symbol(Symbol::Dragon) => "dragon",
        Cell::Symbol(Symbol::Bird) => "bird",
        Cell::Symbol(Symbol::Sun) => "sun",
        Cell::Symbol(Symbol::Sword) => "sword",
        Cell::Blank | Cell::Shiro | Cell::Anzen => "blank",
    }
}

/// These are read in typed moves too.
pub fn emoji(cell: Cell) -> &'static str {
    match cell {
        Cell::Symbol(Symbol::Dragon) => "🐉",
        Cell::Symbol(Symbol::Bird) => "🐦",
        Cell::Symbol(Symbol::Sun) => "☀️",
        Cell::Symbol(Symbol::Sword) => "🗡️",
        Cell::Blank | Cell::Shiro => "⬜",
        Cell::Anzen => "⛩️",
    }
}

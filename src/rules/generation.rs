//! The moves that a position offers (rules 1 to 10).

use super::board::{Board, Symbol};
use super::colour::Colour;

use super::geometry::{EVERY_COUNT, Spot, Star, Stars};
use super::moves::{Move, Moves};
use super::position::Position;
use super::square::Square;

/// The top bit of each byte.
const HIGH: Star = EVERY_COUNT << 7;

impl Position {
    #[inline]
    pub(crate) fn legal_moves(&self, board: &Board) -> Moves {
        let moves = self.moves_ignoring_protection(board);
        if self.is_protected(!self.turn()) {
            self.without_banned(board, moves)
        } else {
            moves
        }
    }

    /// The moves that rules 1 to 4 and 6 allow. There are none only if no move is legal.
    #[inline]
    pub(super) fn moves_ignoring_protection(&self, board: &Board) -> Moves {
        let colour = self.turn();
        let demand = self.demand();
        let (shortest, longest) = demand.counts().into_inner();
        let stars = Stars::from_count(shortest);
        let samurai = self.squares(colour);
        let counts = span(longest - shortest + 1);
        let open = self.unblocked(stars, colour);
        let landings = each(|i| open[i] & counts & board.lanes(samurai[i], demand.symbol()));
        Moves {
            samurai,
            landings,
            shortest,
            frees_opponent: false,
        }
    }

    /// Visits each of the `legal` moves, with the position after it and the legal replies. That is
    /// faster than asking each position, as the replies differ only by the mover's shadow.
    #[inline]
    pub(crate) fn each_child(
        &self,
        board: &Board,
        legal: &Moves,
        mut visit: impl FnMut(Move, Self, Moves),
    ) {
        let mover = self.turn();
        let base = (legal.shortest - 1).max(1);
        let stars = Stars::from_count(base);
        let samurai = self.squares(!mover);
        let spots = samurai.map(Spot::of);
        let unopposed = self.unopposed(stars, !mover);
        let shadows = legal
            .samurai
            .map(|blocker| each(|i| stars.shadow(spots[i], Spot::of(blocker))));
        for moving in 0..4 {
            let [a, b, c] = [1, 2, 3].map(|other| shadows[(moving + other) % 4]);
            let open = each(|i| unopposed[i] & !(a[i] | b[i] | c[i]));
            let stays_protected = self.is_protected_without(legal.samurai[moving]);
            legal.each_of(moving, |mv, count| {
                // Only made where it is needed, so that a visitor who ignores it does not pay for
                // it.
                let next = || self.after(board, legal, mv);
                if mv.to == Square::ANZEN || legal.frees_opponent {
                    return visit(mv, next(), next().legal_moves(board));
                }
                let shortest = (count - 1).max(1);
                let symbol = board.cell(mv.to).symbol();
                let counts = span(count + 2 - shortest);
                let landings = each(|i| {
                    let clear = open[i] & !stars.shadow(spots[i], Spot::of(mv.to));
                    clear >> (8 * (shortest - base)) & counts & board.lanes(samurai[i], symbol)
                });
                let mut replies = Moves {
                    samurai,
                    landings,
                    shortest,
                    frees_opponent: false,
                };
                if stays_protected {
                    replies = next().without_banned(board, replies);
                }
                visit(mv, next(), replies);
            });
        }
    }

    /// The landings that are not ruled out by an edge, a samurai, or a spent ANZEN.
    #[inline(always)]
    fn unblocked(&self, stars: &Stars, colour: Colour) -> [Star; 4] {
        let samurai = self.squares(colour);
        let open = self.unopposed(stars, colour);
        each(|i| open[i] & !shadows_on(stars, samurai[i], self.squares(!colour)))
    }

    /// The moves that would be open with the other side off the board.
    #[inline(always)]
    fn unopposed(&self, stars: &Stars, colour: Colour) -> [Star; 4] {
        let samurai = self.squares(colour);
        let is_spent = if self.has_used_anzen(colour) {
            Star::MAX
        } else {
            0
        };
        each(|i| {
            let from = samurai[i];
            stars.on_board(from)
                & !(stars.on_anzen(from) & is_spent)
                & !shadows_on(stars, from, samurai)
        })
    }

    /// Generating the replies to each move is slow, so they are generated once, for all the demands
    /// that these moves can leave. Most moves are then known to be safe or banned by their count and
    /// symbol alone. Any other is safe if a reply lies outside its shadow.
    fn without_banned(&self, board: &Board, moves: Moves) -> Moves {
        let opponent = !self.turn();
        let base = (moves.shortest - 1).max(1);
        let stars = Stars::from_count(base);
        let repliers = self.squares(opponent);
        let unopposed = self.unopposed(stars, opponent);
        let open = each(|i| unopposed[i] & !shadows_on(stars, repliers[i], moves.samurai));
        // This moves each count of a reply to the byte of the move that is one longer. A move of 1
        // allows a reply of 1 too.
        let by_move = |replies: Star| match moves.shortest {
            1 => replies << 8 | replies & 0xff,
            _ => replies,
        };

        let mut unbanned = moves;
        let mut suspects = [0; 4];
        for symbol in Symbol::ALL.map(Some).into_iter().chain([None]) {
            let lanes = each(|i| board.lanes(repliers[i], symbol));
            let landings = each(|i| board.landings_on(moves.samurai[i], symbol, moves.shortest));
            let safe = by_move(counts_with_two_ways(each(|i| open[i] & lanes[i])));
            suspects = each(|i| suspects[i] | landings[i] & !safe);
            if symbol.is_some() {
                // A spent ANZEN can rule out one count of a line and leave the next.
                let [a, b, c, d] = each(|i| unopposed[i] & lanes[i]);
                let counts = nonzero_bytes(a | b | c | d) * 0xff;
                let answerable = by_move(counts | counts >> 8);
                unbanned.landings = each(|i| unbanned.landings[i] & (answerable | !landings[i]));
            }
        }
        let unbanned = unbanned.without(suspects, |mv, count| {
            let symbol = board.cell(mv.to).symbol();
            let blockers = moves
                .samurai
                .map(|square| if square == mv.from { mv.to } else { square });
            let [a, b, c, d] = each(|i| {
                unopposed[i]
                    & board.lanes(repliers[i], symbol)
                    & !shadows_on(stars, repliers[i], blockers)
            });
            let shortest = (count - 1).max(1);
            let replies = (a | b | c | d) >> (8 * (shortest - base)) & span(count + 2 - shortest);
            replies == 0 && mv.to != Square::ANZEN
        });
        // Rule 10: if every move would be banned, none is.
        if unbanned.is_empty() {
            Moves {
                frees_opponent: true,
                ..moves
            }
        } else {
            unbanned
        }
    }
}

/// A star for each of four samurai. Unlike `array::from_fn`, it is sure to be unrolled.
#[inline(always)]
fn each(star: impl Fn(usize) -> Star) -> [Star; 4] {
    [star(0), star(1), star(2), star(3)]
}

/// The first `counts` bytes of a star, up to seven.
#[inline(always)]
fn span(counts: u8) -> Star {
    (1 << (8 * counts)) - 1
}

#[inline(always)]
fn shadows_on(stars: &Stars, from: Square, blockers: [Square; 4]) -> Star {
    let [a, b, c, d] = each(|i| stars.shadow(Spot::of(from), Spot::of(blockers[i])));
    a | b | c | d
}

/// Every bit of the counts at which one samurai has two directions, or two have the same one. No
/// one square blocks both.
#[inline(always)]
fn counts_with_two_ways(stars: [Star; 4]) -> Star {
    // Clears the lowest bit of each byte.
    let [a, b, c, d] = each(|i| stars[i] & ((stars[i] | HIGH) - EVERY_COUNT));
    let [e, f, g, h] = stars;
    let parallel = (e & f) | (g & h) | ((e | f) & (g | h));
    nonzero_bytes(a | b | c | d | parallel) * 0xff
}

/// 1 in each byte that has a bit.
#[inline(always)]
fn nonzero_bytes(star: Star) -> Star {
    ((star | ((star & !HIGH) + !HIGH)) & HIGH) >> 7
}

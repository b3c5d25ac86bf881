//! The rules again, as slowly and obviously as they can be written: letters on a grid.

/// File and rank, from 0.
type At = (i32, i32);

#[derive(Clone)]
pub struct Plain {
    /// The grid begins with rank 1.
    grid: Vec<Vec<char>>,
    /// Each side's samurai, and whether each has moved.
    samurai: [Vec<(At, bool)>; 2],
    used_anzen: [bool; 2],
    pub turn: usize,
    /// The count and letter to follow, unless the move is free.
    last: Option<(i32, char)>,
    seen: Vec<String>,
}

impl Plain {
    pub fn new(board_file: &str) -> Self {
        let letters = |line: &str| line.chars().filter(|c| *c != ' ').collect();
        let grid: Vec<Vec<char>> = board_file.lines().rev().map(letters).collect();
        let home = |rank: i32| {
            let files = (0..11).filter(|&file| grid[rank as usize][file as usize] == '#');
            files.map(|file| ((file, rank), false)).collect()
        };
        let mut start = Self {
            samurai: [home(0), home(10)],
            grid,
            used_anzen: [false; 2],
            turn: 0,
            last: None,
            seen: Vec::new(),
        };
        start.seen.push(start.identity());
        start
    }

    pub fn legal(&self) -> Vec<(At, At)> {
        let all = self.unprotected_moves();
        let mut allowed = all.clone();
        allowed.retain(|&(from, to)| !self.is_banned(from, to));
        if allowed.is_empty() { all } else { allowed }
    }

    pub fn play(&mut self, from: At, to: At) {
        let frees_opponent = self.is_banned(from, to);
        self.shift(from, to);
        if frees_opponent {
            self.last = None;
        }
        self.seen.push(self.identity());
    }

    pub fn result(&self) -> Option<&'static str> {
        let now = self.identity();
        if self.legal().is_empty() {
            Some(["black", "red"][self.turn])
        } else if self.seen.iter().filter(|then| **then == now).count() == 3 {
            Some("repetition")
        } else if self.seen.len() > 300 {
            Some("cap")
        } else {
            None
        }
    }

    fn letter(&self, (file, rank): At) -> Option<char> {
        let row = self.grid.get(usize::try_from(rank).ok()?)?;
        row.get(usize::try_from(file).ok()?).copied()
    }

    fn unprotected_moves(&self) -> Vec<(At, At)> {
        let mut moves = Vec::new();
        for &(from, _) in &self.samurai[self.turn] {
            for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
                let first = self.letter((from.0 + dx, from.1 + dy));
                for count in 1..=10 {
                    let to = (from.0 + dx * count, from.1 + dy * count);
                    let taken = self.samurai.iter().flatten().any(|&(at, _)| at == to);
                    if taken || self.letter(to).is_none() {
                        break;
                    }
                    let meets_demand = match self.last {
                        None => count <= 7,
                        Some((last, letter)) => {
                            (count - last).abs() <= 1 && (letter == '.' || first == Some(letter))
                        }
                    };
                    if meets_demand && !(to == (5, 5) && self.used_anzen[self.turn]) {
                        moves.push((from, to));
                    }
                }
            }
        }
        moves
    }

    fn shift(&mut self, from: At, to: At) {
        let mine = &mut self.samurai[self.turn];
        *mine.iter_mut().find(|(at, _)| *at == from).unwrap() = (to, true);
        let count = (to.0 - from.0).abs().max((to.1 - from.1).abs());
        match self.letter(to).unwrap() {
            '@' => {
                self.used_anzen[self.turn] = true;
                self.last = None;
            }
            letter => {
                self.last = Some((count, if letter == '#' { '.' } else { letter }));
                self.turn = 1 - self.turn;
            }
        }
    }

    fn is_protected(&self, side: usize) -> bool {
        let unmoved = self.samurai[side].iter().filter(|(_, moved)| !moved);
        unmoved.count() >= 3
    }

    fn is_banned(&self, from: At, to: At) -> bool {
        to != (5, 5) && self.is_protected(1 - self.turn) && {
            let mut next = self.clone();
            next.shift(from, to);
            next.unprotected_moves().is_empty()
        }
    }

    fn identity(&self) -> String {
        let sides = [0, 1].map(|side| {
            let mut samurai = self.samurai[side].clone();
            for (_, moved) in &mut samurai {
                *moved |= !self.is_protected(side);
            }
            samurai.sort_unstable();
            samurai
        });
        format!("{:?}", (sides, self.turn, self.last, self.used_anzen))
    }
}

//! Cuts a season's entrants into divisions. An entrant is known by their seed, and 0 is the best.

use std::ops::Range;

const LARGEST_DIVISION: usize = 7;
/// A small league is searched completely in this many steps, and a large one has room to spare.
const MOST_STEPS: u32 = 20_000;

/// The seeds in each division, from the top. The two of each pair in `apart` go to different
/// divisions where that is possible, with as little moving as it takes. Nobody who has been
/// `promoted` to a division is put below it.
pub fn divide(entrants: usize, apart: &[[usize; 2]], promoted: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let ranges = equal_ranges(entrants);
    let placed = Search::new(entrants, &ranges, apart, promoted).run();
    let mut divisions = vec![Vec::new(); ranges.len()];
    for (seed, division) in placed.iter().enumerate() {
        if let Some(division) = *division {
            divisions[division].push(seed);
        }
    }
    let mut others = (0..entrants).filter(|&seed| placed[seed].is_none());
    for (division, range) in divisions.iter_mut().zip(&ranges) {
        division.extend(others.by_ref().take(range.len() - division.len()));
        division.sort_unstable();
    }
    divisions
}

/// The larger divisions come first.
pub(super) fn equal_ranges(entrants: usize) -> Vec<Range<usize>> {
    let count = entrants.div_ceil(LARGEST_DIVISION);
    let start = |division: usize| division * (entrants / count) + division.min(entrants % count);
    Vec::from_iter((0..count).map(|division| start(division)..start(division + 1)))
}

/// Fewer meetings are better, however far people have to be moved for that.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    meetings: usize,
    seeds_moved: usize,
}

/// Tries the divisions for each entrant who is promoted or must avoid somebody, the most
/// promising first.
struct Search<'a> {
    ranges: &'a [Range<usize>],
    promoted: &'a [Vec<usize>],
    avoids: Vec<Vec<usize>>,
    division_of: Vec<Option<usize>>,
    free_places: Vec<usize>,
    best: Option<(Cost, Vec<Option<usize>>)>,
    steps: u32,
}

impl<'a> Search<'a> {
    fn new(
        entrants: usize,
        ranges: &'a [Range<usize>],
        apart: &[[usize; 2]],
        promoted: &'a [Vec<usize>],
    ) -> Self {
        let mut avoids = vec![Vec::new(); entrants];
        for &[one, other] in apart {
            if !avoids[one].contains(&other) {
                avoids[one].push(other);
                avoids[other].push(one);
            }
        }
        Self {
            ranges,
            promoted,
            avoids,
            division_of: vec![None; entrants],
            free_places: ranges.iter().map(Range::len).collect(),
            best: None,
            steps: 0,
        }
    }

    /// The division of each of those entrants. The promoted come first, while there is room.
    fn run(mut self) -> Vec<Option<usize>> {
        let promoted = self.promoted.concat();
        let must_avoid = |seed: &usize| !self.avoids[*seed].is_empty() && !promoted.contains(seed);
        let others = Vec::from_iter((0..self.avoids.len()).filter(must_avoid));
        self.place(&[promoted, others].concat(), Cost::default());
        self.best.map_or(self.division_of, |(_, best)| best)
    }

    fn place(&mut self, seeds: &[usize], so_far: Cost) {
        let Some((&seed, rest)) = seeds.split_first() else {
            self.best = Some((so_far, self.division_of.clone()));
            return;
        };
        self.steps += 1;
        for (cost, division) in self.options(seed, so_far) {
            let is_hopeless = |(best, _): &(Cost, _)| cost >= *best || self.steps > MOST_STEPS;
            if self.best.as_ref().is_some_and(is_hopeless) {
                break;
            }
            self.division_of[seed] = Some(division);
            self.free_places[division] -= 1;
            self.place(rest, cost);
            self.free_places[division] += 1;
            self.division_of[seed] = None;
        }
    }

    /// Each division that has room, with the cost once `seed` is in it. The cheapest comes first.
    fn options(&self, seed: usize, so_far: Cost) -> Vec<(Cost, usize)> {
        let mut options = Vec::new();
        let lowest = self.promoted.iter().position(|it| it.contains(&seed));
        for (division, range) in self.ranges.iter().enumerate() {
            if self.free_places[division] == 0 || lowest.is_some_and(|it| division > it) {
                continue;
            }
            let is_there = |&&other: &&usize| self.division_of[other] == Some(division);
            let nearest_seed = seed.clamp(range.start, range.end - 1);
            let cost = Cost {
                meetings: so_far.meetings + self.avoids[seed].iter().filter(is_there).count(),
                seeds_moved: so_far.seeds_moved + seed.abs_diff(nearest_seed),
            };
            options.push((cost, division));
        }
        options.sort_unstable();
        options
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    fn sizes(divisions: &[Vec<usize>]) -> Vec<usize> {
        divisions.iter().map(Vec::len).collect()
    }

    fn meetings(divisions: &[Vec<usize>], apart: &[[usize; 2]]) -> usize {
        let meet = |pair: &&[usize; 2]| {
            let has_both = |division: &Vec<usize>| pair.iter().all(|seed| division.contains(seed));
            divisions.iter().any(has_both)
        };
        apart.iter().filter(meet).count()
    }

    fn random_pairs(rng: &mut Rng, entrants: usize, one_in: u32) -> Vec<[usize; 2]> {
        let pairs = (0..entrants).flat_map(|one| (0..one).map(move |other| [one, other]));
        pairs.filter(|_| rng.u32(..one_in) == 0).collect()
    }

    #[test]
    fn divisions_are_as_few_and_as_equal_as_possible_and_follow_the_seeds() {
        assert_eq!(sizes(&divide(7, &[], &[])), [7]);
        assert_eq!(sizes(&divide(8, &[], &[])), [4, 4]);
        assert_eq!(sizes(&divide(23, &[], &[])), [6, 6, 6, 5]);
        for entrants in 3..=140 {
            let divisions = divide(entrants, &[], &[]);
            let sizes = sizes(&divisions);
            assert_eq!(divisions.concat(), Vec::from_iter(0..entrants));
            assert!(sizes[0] <= 7 && sizes[0] - sizes[sizes.len() - 1] <= 1);
            assert!(7 * (sizes.len() - 1) < entrants);
        }
    }

    #[test]
    fn of_two_who_must_be_parted_the_one_nearer_a_boundary_crosses_it() {
        assert_eq!(divide(8, &[[0, 2]], &[]), [[0, 1, 3, 4], [2, 5, 6, 7]]);
        assert_eq!(divide(8, &[[7, 5]], &[]), [[0, 1, 2, 5], [3, 4, 6, 7]]);
        assert_eq!(divide(3, &[[0, 1]], &[]), [[0, 1, 2]]);
    }

    #[test]
    fn no_block_undoes_a_promotion() {
        let promoted = [vec![3]];
        assert_eq!(
            divide(8, &[[0, 3]], &promoted),
            [[1, 2, 3, 4], [0, 5, 6, 7]]
        );
        assert_eq!(
            divide(8, &[[7, 4]], &promoted),
            [[0, 1, 3, 4], [2, 5, 6, 7]]
        );
    }

    #[test]
    fn two_divisions_have_no_more_unwanted_meetings_than_any_other_cut() {
        let mut rng = Rng::with_seed(15);
        for _ in 0..40 {
            let entrants = rng.usize(8..=14);
            let apart = random_pairs(&mut rng, entrants, 6);
            let divisions = divide(entrants, &apart, &[]);
            assert_eq!(sizes(&divisions), sizes(&divide(entrants, &[], &[])));
            let cuts =
                (0..1_u32 << entrants).filter(|cut| cut.count_ones() as usize == entrants / 2);
            let meetings_with = |cut: u32| {
                let is_together = |&&[one, other]: &&[usize; 2]| cut >> one & 1 == cut >> other & 1;
                apart.iter().filter(is_together).count()
            };
            let fewest = cuts.map(meetings_with).min();
            assert_eq!(Some(meetings(&divisions, &apart)), fewest);
        }
    }

    #[test]
    fn a_full_league_parts_hundreds_of_pairs() {
        let apart = random_pairs(&mut Rng::with_seed(15), 140, 30);
        let divisions = divide(140, &apart, &[]);
        assert!(apart.len() > 300);
        assert_eq!(sizes(&divisions), [7; 20]);
        assert_eq!(meetings(&divisions, &apart), 0);
    }
}

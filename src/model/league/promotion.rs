//! Who goes up and down after a season, and the order in which the next one is seeded.

use super::divisions::equal_ranges;
use super::table::{Table, TableRow};
use crate::model::UserId;

/// Two cross between divisions that both began with this many, and otherwise one does.
const SIZE_FOR_TWO: usize = 6;

/// Those who cross the boundary under a division, each in the order of their places.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Crossing {
    up: Vec<UserId>,
    down: Vec<UserId>,
}

/// One for each boundary between `tables`, from the top. Those who are not carried over take the
/// places that go down, since their leaving has made the room.
fn crossings(tables: &[Table]) -> Vec<Crossing> {
    let crossing = |[upper, lower]: &[Table; 2]| {
        let count = 1 + usize::from(upper.size().min(lower.size()) >= SIZE_FOR_TWO);
        let staying = upper.size().saturating_sub(count);
        Crossing {
            up: lower.contenders().take(count).map(player).collect(),
            down: upper.contenders().skip(staying).map(player).collect(),
        }
    };
    tables.array_windows().map(crossing).collect()
}

/// Those who go up to each division, from the top. Who goes down depends on how many play next.
pub fn promotions(tables: &[Table]) -> Vec<Vec<UserId>> {
    crossings(tables).into_iter().map(|it| it.up).collect()
}

/// Everybody who is carried over, from the top, once they have crossed.
pub fn next_order(tables: &[Table]) -> Vec<UserId> {
    let crossings = crossings(tables);
    let has_crossed = |player: &UserId| {
        let mut crossed = crossings.iter().flat_map(|it| it.up.iter().chain(&it.down));
        crossed.any(|other| other == player)
    };
    let mut order = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        order.extend(table.contenders().map(player).filter(|it| !has_crossed(it)));
        if let Some(crossing) = crossings.get(index) {
            order.extend(crossing.up.iter().chain(&crossing.down));
        }
    }
    order
}

/// Divisions change in size as people come and go. Whoever was told that they go up does so all
/// the same, ahead of the last of those who were to stay.
pub fn keep_promotions(order: &mut [UserId], tables: &[Table]) {
    for (crossing, division) in crossings(tables).iter().zip(equal_ranges(order.len())) {
        let promoted = Vec::from_iter(crossing.up.iter().filter(|it| order.contains(it)));
        let last_places = division.end.saturating_sub(promoted.len())..division.end;
        for (player, place) in promoted.into_iter().zip(last_places) {
            let seed = order.iter().position(|it| it == player);
            if let Some(seed) = seed.filter(|&seed| seed > place) {
                order[place..=seed].rotate_right(1);
            }
        }
    }
}

fn player(row: &TableRow) -> UserId {
    row.entrant.player
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Entrant, Withdrawal, divide};

    /// With no games everybody shares first place, so the seeds settle every crossing.
    fn tables(entrants: usize, withdrawn: &[usize]) -> Vec<Table> {
        let table = |(division, seeds): (u32, Vec<usize>)| {
            let entrant = |seed| Entrant {
                withdrawal: withdrawn.contains(&seed).then_some(Withdrawal::Struck),
                has_moved: true,
                ..Entrant::new(UserId(seed as u64), seed, division)
            };
            Table::new(
                division,
                seeds.into_iter().map(entrant).collect(),
                Vec::new(),
            )
        };
        Vec::from_iter((1..).zip(divide(entrants, &[], &[])).map(table))
    }

    fn order_after(entrants: usize, withdrawn: &[usize]) -> Vec<u64> {
        let order = next_order(&tables(entrants, withdrawn));
        order.iter().map(|player| player.0).collect()
    }

    #[test]
    fn a_promotion_holds_however_many_come_or_go() {
        for (entrants, newcomers) in (8..60).flat_map(|it| [0, 1, 5, 30].map(|more| (it, more))) {
            let tables = tables(entrants, &[entrants - 1, entrants - 2]);
            let mut order = next_order(&tables);
            order.extend((100..100 + newcomers).map(UserId));
            keep_promotions(&mut order, &tables);
            let divisions = divide(order.len(), &[], &[]);
            assert_eq!(order[0], UserId(0), "the champion");
            for (promised, crossing) in crossings(&tables).iter().enumerate() {
                for &player in &crossing.up {
                    let has_them = |seeds: &Vec<usize>| seeds.iter().any(|&it| order[it] == player);
                    assert!(divisions.iter().position(has_them).unwrap() <= promised);
                }
            }
        }
    }

    #[test]
    fn two_cross_only_between_divisions_of_six_or_more() {
        assert_eq!(order_after(5, &[]), [0, 1, 2, 3, 4]);
        assert_eq!(order_after(11, &[]), [0, 1, 2, 3, 4, 6, 5, 7, 8, 9, 10]);
        assert_eq!(
            order_after(17, &[]),
            [0, 1, 2, 3, 6, 7, 4, 5, 8, 9, 10, 12, 11, 13, 14, 15, 16]
        );
    }

    #[test]
    fn whoever_withdraws_takes_a_place_that_goes_down_and_none_that_goes_up() {
        assert_eq!(order_after(8, &[0, 4]), [1, 2, 3, 5, 6, 7]);
        assert_eq!(order_after(12, &[1]), [0, 2, 3, 4, 6, 7, 5, 8, 9, 10, 11]);
    }
}

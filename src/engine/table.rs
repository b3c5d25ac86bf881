//! What is known about positions, in a fixed amount of memory.
//!
//! An entry holds its whole position and no hash, so one can never be taken for another.

use crate::rules::Position;

const WAYS: usize = 4;
const TAG_BITS: u32 = 11;
const WORTH_BITS: u32 = 5;
/// How much an entry can hold.
pub const DATA_BITS: u32 = 64 - TAG_BITS - WORTH_BITS;

/// The samurai, which are never all zero; then data, worth, and the rest of the position.
type Entry = [u64; 2];

#[derive(Clone, Copy)]
pub struct Key {
    samurai: u64,
    tag: u64,
}

impl Key {
    /// `flag` keeps two questions about one position apart.
    #[inline]
    pub fn of(position: &Position, flag: bool) -> Self {
        let (samurai, rest) = position.key();
        let tag = u64::from(rest) << 1 | u64::from(flag);
        Self { samurai, tag }
    }

    #[inline]
    fn matches(self, &[samurai, rest]: &Entry) -> bool {
        samurai == self.samurai && rest % (1 << TAG_BITS) == self.tag
    }
}

pub struct Table(Vec<[Entry; WAYS]>);

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self(vec![
            [[0; 2]; WAYS];
            (bytes / size_of::<[Entry; WAYS]>()).max(1)
        ])
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<u64> {
        let entry = self.0[self.bucket(key)]
            .iter()
            .find(|entry| key.matches(entry))?;
        Some(entry[1] >> (64 - DATA_BITS))
    }

    /// Pushes out the entry of least `worth` among those that share its place.
    #[inline]
    pub fn put(&mut self, key: Key, data: u64, worth: u32) {
        let bucket = self.bucket(key);
        let keenness = |entry: &&mut Entry| match entry {
            _ if key.matches(entry) => 0,
            [0, _] => 1,
            [_, rest] => 2 + (*rest >> TAG_BITS) % (1 << WORTH_BITS),
        };
        if let Some(entry) = self.0[bucket].iter_mut().min_by_key(keenness) {
            let worth = u64::from(worth.min((1 << WORTH_BITS) - 1));
            *entry = [
                key.samurai,
                (data << WORTH_BITS | worth) << TAG_BITS | key.tag,
            ];
        }
    }

    #[inline]
    fn bucket(&self, key: Key) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = (key.samurai ^ key.tag.wrapping_mul(GOLDEN)).wrapping_mul(GOLDEN);
        let hash = (mixed ^ mixed >> 32).wrapping_mul(GOLDEN);
        ((u128::from(hash) * self.0.len() as u128) >> 64) as usize
    }
}

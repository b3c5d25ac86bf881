//! The picture's colours, and the blends between them that smooth its edges.

use std::sync::{LazyLock, OnceLock};

/// Coverage runs from 0 to this, at which an ink hides what is under it. Finer steps would cost
/// bytes, and Discord shows a picture at half its size or less.
pub(super) const OPAQUE: u8 = 2;

type Rgb = [u8; 3];

/// A flat colour. Its number is its index in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Frame,
    Muted,
    Dim,
    Grid,
    Paper,
    White,
    Stone,
    Castle,
    Gold,
    Red,
    Black,
    RedRay,
    BlackRay,
    Dragon,
    DragonWash,
    Bird,
    BirdWash,
    Sun,
    SunWash,
    Sword,
    SwordWash,
}

/// The colours are in the order of [`Ink`].
const FLAT: [u32; Ink::SwordWash as usize + 1] = [
    0x1c2435, 0xaeb6c6, 0x6b7488, 0xcdc0a3, 0xf7f0df, 0xffffff, 0xdcd2ba, 0x978a6e, 0xf3c454,
    0xe0352b, 0x14141a, 0xeb8f83, 0x8d8f99, 0x257a4d, 0xdcebcf, 0x2c6fc2, 0xd9e7f0, 0xe08a12,
    0xfce8b8, 0x6f4a9e, 0xe9dfea,
];

/// The inks that meet along curved edges. Other meetings borrow the nearest of these blends.
const EDGES: [(Ink, Ink); 58] = {
    use Ink::*;
    [
        (Frame, Muted),
        (Frame, White),
        (Frame, Gold),
        (Frame, Paper),
        (Frame, DragonWash),
        (Frame, BirdWash),
        (Frame, SunWash),
        (Frame, SwordWash),
        (Frame, Stone),
        (Stone, Castle),
        (DragonWash, Dragon),
        (BirdWash, Bird),
        (SunWash, Sun),
        (SwordWash, Sword),
        (White, Red),
        (White, Black),
        (White, Dragon),
        (White, Bird),
        (White, Sun),
        (White, Sword),
        (White, Stone),
        (White, Castle),
        (White, Gold),
        (Black, Gold),
        (Black, Red),
        (Black, Paper),
        (Black, Stone),
        (Black, Dragon),
        (Black, Bird),
        (Black, Sun),
        (Black, Sword),
        (Red, Paper),
        (Red, Stone),
        (Red, Gold),
        (Red, Frame),
        (Gold, Dragon),
        (Gold, Bird),
        (Gold, Sword),
        (Gold, Paper),
        (Frame, Dim),
        (Paper, Castle),
        (Paper, White),
        (Red, DragonWash),
        (Red, BirdWash),
        (Red, SunWash),
        (Red, SwordWash),
        (RedRay, White),
        (RedRay, Paper),
        (RedRay, DragonWash),
        (RedRay, BirdWash),
        (RedRay, SunWash),
        (RedRay, SwordWash),
        (BlackRay, White),
        (BlackRay, Paper),
        (BlackRay, DragonWash),
        (BlackRay, BirdWash),
        (BlackRay, SunWash),
        (BlackRay, SwordWash),
    ]
};

const COLOURS: usize = FLAT.len() + EDGES.len() * (OPAQUE as usize - 1);
const _: () = assert!(COLOURS <= CLEAR as usize, "an index is one byte");
/// The index of no colour, through which an animation's frame shows the one before.
pub(super) const CLEAR: u8 = u8::MAX;

pub(super) static PALETTE: LazyLock<Vec<Rgb>> = LazyLock::new(|| {
    let blends = EDGES.iter().flat_map(|&(under, over)| {
        (1..OPAQUE).map(move |coverage| mix(under.rgb(), over.rgb(), coverage))
    });
    FLAT.into_iter().map(unpack).chain(blends).collect()
});

/// For each coverage, what each palette index turns into.
pub(super) type Blends = [[u8; 256]; OPAQUE as usize];

impl Ink {
    pub fn index(self) -> u8 {
        self as u8
    }

    pub fn blends(self) -> &'static Blends {
        static BLENDS: [OnceLock<Blends>; FLAT.len()] = [const { OnceLock::new() }; FLAT.len()];
        BLENDS[self as usize].get_or_init(|| {
            let mut blends = [[0; 256]; OPAQUE as usize];
            for (coverage, row) in (0..).zip(&mut blends) {
                for (slot, &under) in row.iter_mut().zip(PALETTE.iter()) {
                    *slot = nearest(mix(under, self.rgb(), coverage));
                }
            }
            blends
        })
    }

    fn rgb(self) -> Rgb {
        unpack(FLAT[self as usize])
    }
}

fn unpack(hex: u32) -> Rgb {
    let [_, rgb @ ..] = hex.to_be_bytes();
    rgb
}

fn mix(under: Rgb, over: Rgb, coverage: u8) -> Rgb {
    let share = f32::from(coverage) / f32::from(OPAQUE);
    std::array::from_fn(|channel| {
        (f32::from(under[channel]) * (1.0 - share) + f32::from(over[channel]) * share).round() as u8
    })
}

fn nearest([r, g, b]: Rgb) -> u8 {
    let apart = |a: u8, b: u8| u32::from(a.abs_diff(b)) * u32::from(a.abs_diff(b));
    // The weights follow the eye, which is keenest on green.
    let distance = |c: &Rgb| 3 * apart(r, c[0]) + 4 * apart(g, c[1]) + 2 * apart(b, c[2]);
    let best = (0..=u8::MAX)
        .zip(PALETTE.iter())
        .min_by_key(|(_, c)| distance(c));
    best.map_or(0, |(index, _)| index)
}

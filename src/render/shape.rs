//! The shapes that a picture is made of. Each is rasterised on first use and then remembered.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ab_glyph::{Font, FontRef, ScaleFont};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::scene::SQUARE;
use super::stencil::Stencil;
use crate::engine::Level;

/// A one-colour drawing in `assets/art`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Art {
    Dragon,
    Bird,
    Sun,
    Sword,
    Shiro,
    Anzen,
    Kabuto,
    Disc,
    Octagon,
    Tile,
    Cross,
    Ban,
    Shield,
    Portrait(Level),
}

/// These are in the order of the levels.
const PORTRAITS: [&str; Level::COUNT] = [
    include_str!("../../assets/art/opponents/hiyoko.svg"),
    include_str!("../../assets/art/opponents/usagi.svg"),
    include_str!("../../assets/art/opponents/kaeru.svg"),
    include_str!("../../assets/art/opponents/nezumi.svg"),
    include_str!("../../assets/art/opponents/neko.svg"),
    include_str!("../../assets/art/opponents/saru.svg"),
    include_str!("../../assets/art/opponents/tanuki.svg"),
    include_str!("../../assets/art/opponents/kitsune.svg"),
    include_str!("../../assets/art/opponents/fukuro.svg"),
    include_str!("../../assets/art/opponents/kuma.svg"),
    include_str!("../../assets/art/opponents/okami.svg"),
    include_str!("../../assets/art/opponents/tora.svg"),
];

impl Art {
    fn svg(self) -> &'static str {
        match self {
            Self::Dragon => include_str!("../../assets/art/dragon.svg"),
            Self::Bird => include_str!("../../assets/art/bird.svg"),
            Self::Sun => include_str!("../../assets/art/sun.svg"),
            Self::Sword => include_str!("../../assets/art/sword.svg"),
            Self::Shiro => include_str!("../../assets/art/shiro.svg"),
            Self::Anzen => include_str!("../../assets/art/anzen.svg"),
            Self::Kabuto => include_str!("../../assets/art/kabuto.svg"),
            Self::Disc => include_str!("../../assets/art/disc.svg"),
            Self::Octagon => include_str!("../../assets/art/octagon.svg"),
            Self::Tile => include_str!("../../assets/art/tile.svg"),
            Self::Cross => include_str!("../../assets/art/cross.svg"),
            Self::Ban => include_str!("../../assets/art/ban.svg"),
            Self::Shield => include_str!("../../assets/art/shield.svg"),
            Self::Portrait(level) => PORTRAITS[level.index()],
        }
    }
}

/// Sizes are in pixels. Names are drawn at one size, and in letters that the font has, so there are
/// only so many shapes to remember.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    /// Centred on its origin.
    Art(Art, i32),
    /// A letter has its origin on the baseline.
    Letter(char, i32),
    /// A line from the middle of the square before, which ends `gap` short of its origin.
    Step {
        heading: (i32, i32),
        width: i32,
        gap: i32,
    },
    /// Its tip is `gap` short of its origin, and `outline` thickens it all round.
    Arrowhead {
        heading: (i32, i32),
        gap: i32,
        outline: i32,
    },
}

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(ttf_noto_sans::BOLD).expect("the embedded font is valid")
});

/// No picture has room for more letters.
const LONGEST_NAME: usize = 100;

/// A name in plain letters, if it can be drawn. Letters are set one by one from the left, which is
/// right for Latin, Greek and Cyrillic only.
pub(crate) fn drawable(name: &str) -> Option<String> {
    let plain: String = name.nfkc().take(LONGEST_NAME).collect();
    let can_be_set = |letter: char| {
        matches!(letter, ' '..='\u{52f}' | '\u{1e00}'..='\u{1fff}' | '\u{2010}'..='\u{2027}')
            && !is_combining_mark(letter)
            && FONT.glyph_id(letter).0 != 0
    };
    (plain.chars().all(can_be_set) && !plain.trim().is_empty()).then_some(plain)
}

/// How far a letter moves the pen.
pub(super) fn advance(letter: char, size: i32) -> f32 {
    FONT.as_scaled(font_scale(size))
        .h_advance(FONT.glyph_id(letter))
}

/// `ab_glyph` scales by line height, where sizes are usually given by the em.
fn font_scale(size: i32) -> f32 {
    size as f32 * FONT.height_unscaled() / FONT.units_per_em().unwrap_or(1000.0)
}

impl Shape {
    pub fn stencil(self) -> Arc<Stencil> {
        static STENCILS: LazyLock<Mutex<HashMap<Shape, Arc<Stencil>>>> =
            LazyLock::new(Mutex::default);
        let mut stencils = STENCILS.lock().unwrap_or_else(PoisonError::into_inner);
        let stencil = stencils.entry(self).or_insert_with(|| {
            Arc::new(match self {
                Self::Art(art, size) => trace_art(art, size),
                Self::Letter(letter, size) => trace_letter(letter, size),
                Self::Step {
                    heading,
                    width,
                    gap,
                } => trace_step(heading, width, gap),
                Self::Arrowhead {
                    heading,
                    gap,
                    outline,
                } => trace_arrowhead(heading, gap, outline),
            })
        });
        Arc::clone(stencil)
    }
}

fn trace_art(art: Art, size: i32) -> Stencil {
    let scale = size as f32 / 100.0;
    let corner = (-size / 2, -size / 2);
    trace_svg(art.svg(), scale, corner, (size, size))
}

fn trace_step(heading: (i32, i32), width: i32, gap: i32) -> Stencil {
    let length = (heading.0 as f32).hypot(heading.1 as f32) * SQUARE as f32;
    let half = width as f32 / 2.0;
    // A step begins a little early, so that no seam shows between it and the one before.
    trace_turned(
        &format!("M{} -{half}H-{gap}V{half}H{0}Z", -length - 1.0),
        heading,
        0,
    )
}

fn trace_arrowhead(heading: (i32, i32), gap: i32, outline: i32) -> Stencil {
    trace_turned(&format!("M-{gap} 0l-17 -15v30Z"), heading, outline)
}

/// `path` points to the right, and stays within two squares of its origin.
fn trace_turned(path: &str, heading: (i32, i32), outline: i32) -> Stencil {
    const REACH: i32 = 2 * SQUARE;
    let side = 2 * REACH;
    let stroke = 2 * outline;
    let angle = (heading.1 as f32).atan2(heading.0 as f32).to_degrees();
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{REACH} -{REACH} {side} {side}">
          <path transform="rotate({angle})" d="{path}" stroke="#000" stroke-width="{stroke}"
            stroke-linejoin="round"/>
        </svg>"##
    );
    trace_svg(&svg, 1.0, (-REACH, -REACH), (side, side))
}

/// A line through `points`. It is drawn once, so it is not remembered.
pub(super) fn trace_line(points: &[(i32, i32)], (width, height): (i32, i32)) -> Stencil {
    let points: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
          <polyline points="{points}" fill="none" stroke="#000" stroke-width="4"
            stroke-linejoin="round"/>
        </svg>"##
    );
    trace_svg(&svg, 1.0, (0, 0), (width, height))
}

fn trace_svg(svg: &str, scale: f32, corner: (i32, i32), (width, height): (i32, i32)) -> Stencil {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())
        .expect("the embedded art is valid SVG");
    let mut pixmap = Pixmap::new(width as u32, height as u32).expect("shapes have an area");
    let transform = Transform::from_scale(scale, scale);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    let mut stencil = Stencil::default();
    for (index, pixel) in (0..).zip(pixmap.pixels()) {
        if pixel.alpha() > 0 {
            let x = corner.0 + index % width;
            let y = corner.1 + index / width;
            stencil.cover(x, y, f32::from(pixel.alpha()) / 255.0);
        }
    }
    stencil
}

fn trace_letter(letter: char, size: i32) -> Stencil {
    let mut stencil = Stencil::default();
    let glyph = FONT.glyph_id(letter).with_scale(font_scale(size));
    if let Some(outline) = FONT.outline_glyph(glyph) {
        let corner = outline.px_bounds().min;
        let left = corner.x as i32;
        let top = corner.y as i32;
        outline.draw(|x, y, share| stencil.cover(left + x as i32, top + y as i32, share));
    }
    stencil
}

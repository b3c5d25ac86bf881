//! A rasterised shape, kept as runs so that painting skips what it does not cover.

use super::palette::OPAQUE;

/// Neighbouring pixels of one row that are covered equally.
pub(super) struct Run {
    pub x: i32,
    pub y: i32,
    pub len: i32,
    /// Coverage runs from 1 to [`OPAQUE`].
    pub coverage: u8,
}

#[derive(Default)]
pub(super) struct Stencil(Vec<Run>);

impl Stencil {
    /// Adds a pixel, covered from 0 to 1. Pixels come row by row, from left to right.
    pub fn cover(&mut self, x: i32, y: i32, share: f32) {
        let coverage = (share.min(1.0) * f32::from(OPAQUE)).round() as u8;
        match self.0.last_mut() {
            _ if coverage == 0 => {}
            Some(run) if (run.x + run.len, run.y, run.coverage) == (x, y, coverage) => run.len += 1,
            _ => self.0.push(Run {
                x,
                y,
                len: 1,
                coverage,
            }),
        }
    }

    pub fn runs(&self) -> &[Run] {
        &self.0
    }
}

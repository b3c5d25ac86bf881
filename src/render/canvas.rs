//! A picture in palette indices: painting on it, and encoding it.

use image::{GrayImage, Luma};

use super::palette::{Ink, PALETTE};
use super::shape::{self, Art, Shape};
use super::stencil::Stencil;

/// A higher level of zlib takes several times as long, and saves a tenth.
const COMPRESSION: u8 = 6;

/// Pixels from the left and from the top.
pub(super) type Point = (i32, i32);

pub(super) struct Canvas {
    pixels: GrayImage,
    /// How much fills, stamps and text are enlarged.
    zoom: i32,
}

impl Canvas {
    pub fn new(width: i32, height: i32, ground: Ink) -> Self {
        Self::zoomed(width, height, ground, 1)
    }

    pub fn zoomed(width: i32, height: i32, ground: Ink, zoom: i32) -> Self {
        let [width, height] = [width, height].map(|side| (side * zoom) as u32);
        let pixels = GrayImage::from_pixel(width, height, Luma([ground.index()]));
        Self { pixels, zoom }
    }

    /// Row by row, from the top.
    pub fn indices(&self) -> &[u8] {
        &self.pixels
    }

    pub fn fill(&mut self, (left, top): Point, (width, height): (i32, i32), ink: Ink) {
        let zoom = self.zoom;
        for y in top * zoom..(top + height) * zoom {
            self.span(left * zoom, y, width * zoom).fill(ink.index());
        }
    }

    pub fn paint(&mut self, shape: Shape, origin: Point, ink: Ink) {
        self.paint_stencil(&shape.stencil(), origin, ink);
    }

    pub fn paint_stencil(&mut self, stencil: &Stencil, (x, y): Point, ink: Ink) {
        let blends = ink.blends();
        for run in stencil.runs() {
            let span = self.span(x + run.x, y + run.y, run.len);
            match blends.get(usize::from(run.coverage)) {
                Some(blend) => span
                    .iter_mut()
                    .for_each(|pixel| *pixel = blend[usize::from(*pixel)]),
                None => span.fill(ink.index()),
            }
        }
    }

    pub fn stamp(&mut self, art: Art, size: i32, (x, y): Point, ink: Ink) {
        let zoom = self.zoom;
        self.paint(Shape::Art(art, size * zoom), (x * zoom, y * zoom), ink);
    }

    /// Writes from `left`, with capitals centred on `middle`.
    pub fn write(&mut self, text: &str, size: i32, (left, middle): Point, ink: Ink) {
        let [size, left, middle] = [size, left, middle].map(|length| length * self.zoom);
        let baseline = middle + size * 36 / 100;
        let mut pen = left as f32;
        for letter in text.chars() {
            let origin = (pen.round() as i32, baseline);
            self.paint(Shape::Letter(letter, size), origin, ink);
            pen += shape::advance(letter, size);
        }
    }

    /// Writes text that ends at `right`.
    pub fn write_up_to(&mut self, text: &str, size: i32, (right, middle): Point, ink: Ink) {
        self.write(text, size, (right - text_width(text, size), middle), ink);
    }

    pub fn write_centred(&mut self, text: &str, size: i32, (centre, middle): Point, ink: Ink) {
        self.write(
            text,
            size,
            (centre - text_width(text, size) / 2, middle),
            ink,
        );
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(64 * 1024);
        let mut encoder = png::Encoder::new(&mut bytes, self.pixels.width(), self.pixels.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.as_flattened());
        // Filters predict gradients, which indices do not have.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(COMPRESSION));
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(self.pixels.as_raw()))
            .expect("a whole canvas encodes into memory");
        bytes
    }

    /// Part of a row, clipped to the canvas.
    #[inline]
    fn span(&mut self, x: i32, y: i32, len: i32) -> &mut [u8] {
        let width = self.pixels.width() as i32;
        let start = x.clamp(0, width);
        let end = (x + len).clamp(0, width);
        let pixels: &mut [u8] = &mut self.pixels;
        pixels
            .get_mut((y * width + start) as usize..(y * width + end) as usize)
            .unwrap_or_default()
    }
}

pub(super) fn text_width(text: &str, size: i32) -> i32 {
    let advances = text.chars().map(|letter| shape::advance(letter, size));
    advances.sum::<f32>().round() as i32
}

/// As much of `text` as fits in `room`, with an ellipsis if that is not all.
pub(super) fn shortened(text: &str, size: i32, room: i32) -> String {
    if text_width(text, size) <= room {
        return text.to_owned();
    }
    let mut short = text.to_owned();
    while text_width(&format!("{short}…"), size) > room && short.pop().is_some() {}
    format!("{}…", short.trim_end())
}

/// `text`, if it is wider than `room` or has a letter that the font lacks.
#[cfg(test)]
pub(super) fn overflowing(text: &str, size: i32, room: i32) -> Option<&str> {
    let can_be_drawn = text.is_empty() || shape::drawable(text).is_some();
    (text_width(text, size) > room || !can_be_drawn).then_some(text)
}

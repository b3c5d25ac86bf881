//! Scenes as a GIF. After the first, a frame holds only the pixels that have changed.

use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::canvas::Canvas;
use super::palette::{CLEAR, PALETTE};
use super::scene::{HEIGHT, Scene, WIDTH};

/// Shows each scene for its time, and loops.
pub(crate) fn animate(scenes: impl IntoIterator<Item = (Scene, Duration)>) -> Vec<u8> {
    encode(scenes).expect("whole frames encode into memory")
}

fn encode(scenes: impl IntoIterator<Item = (Scene, Duration)>) -> Result<Vec<u8>, EncodingError> {
    let width = WIDTH as u16;
    let height = HEIGHT as u16;
    let mut encoder = Encoder::new(Vec::new(), width, height, PALETTE.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown: Option<Canvas> = None;
    for (scene, time) in scenes {
        let canvas = scene.draw();
        let frame = match &shown {
            Some(before) => changes(before.indices(), canvas.indices()),
            None => Frame::from_indexed_pixels(width, height, canvas.indices(), None),
        };
        encoder.write_frame(&Frame {
            delay: (time.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            ..frame
        })?;
        shown = Some(canvas);
    }
    encoder.into_inner()
}

/// The smallest frame that turns one picture into the other.
fn changes(before: &[u8], after: &[u8]) -> Frame<'static> {
    const SIDE: usize = WIDTH as usize;
    let mut changed = Vec::new();
    for (y, (old, new)) in before.chunks(SIDE).zip(after.chunks(SIDE)).enumerate() {
        if old != new {
            changed.extend((0..SIDE).filter(|&x| old[x] != new[x]).map(|x| (x, y)));
        }
    }
    let extent = |axis: fn(&(usize, usize)) -> usize| {
        let all = || changed.iter().map(axis);
        let first = all().min().unwrap_or(0);
        (first, all().max().unwrap_or(0) + 1 - first)
    };
    let (left, width) = extent(|at| at.0);
    let (top, height) = extent(|at| at.1);
    let mut pixels = vec![CLEAR; width * height];
    for (x, y) in changed {
        pixels[(y - top) * width + x - left] = after[y * SIDE + x];
    }
    Frame {
        left: left as u16,
        top: top as u16,
        ..Frame::from_indexed_pixels(width as u16, height as u16, pixels, Some(CLEAR))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::scene;
    use crate::rules::{Board, Game};

    #[test]
    fn the_frames_add_up_to_the_scenes() {
        let mut game = Game::new(Board::standard());
        let mut scenes = vec![scene(&game); 2];
        for mv in ["a1-f6", "c1-g5", "k11-k7"] {
            game.play(mv.parse().unwrap()).unwrap();
            scenes.push(scene(&game));
        }
        let gif = animate(
            scenes
                .iter()
                .map(|scene| (scene.clone(), Duration::from_secs(2))),
        );
        let mut decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
        let mut screen = vec![CLEAR; (WIDTH * HEIGHT) as usize];
        for scene in &scenes {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            assert_eq!((frame.delay, frame.dispose), (200, DisposalMethod::Keep));
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, &index) in frame.buffer.iter().enumerate() {
                if Some(index) != frame.transparent {
                    screen[(top + at / width) * WIDTH as usize + left + at % width] = index;
                }
            }
            assert!(screen == scene.draw().indices());
        }
        assert!(decoder.read_next_frame().unwrap().is_none());
    }
}

//! Speed, as ratios within one run. `docs/benchmarks.md` has the latest figures.

use std::hint::black_box;
use std::time::{Duration, Instant};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use samurai::rules::{Board, Game, perft};
use samurai::unstable::scene;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const ROUNDS: usize = 301;
const POSITIONS: [(&str, &str); 3] = [
    ("opening, 74 moves", ""),
    ("2 dragon, 9 moves", "c1-c3"),
    ("after ANZEN", "k1-k6 a11-f6 i11-i5 c1-h1 c11-h11"),
];

fn main() -> Result {
    println!("| Position | Draw and encode | `image`, encode only | Ratio | File |");
    println!("|---|---|---|---|---|");
    for (name, moves) in POSITIONS {
        let mut game = Game::new(Board::standard());
        for mv in moves.split_whitespace() {
            game.play(mv.parse()?)?;
        }
        picture(name, &game)?;
    }
    deepest_perft();
    Ok(())
}

fn picture(name: &str, game: &Game) -> Result {
    let png = scene(game).to_png();
    let pixels = image::load_from_memory(&png)?.into_rgb8();
    let baseline = |filter: FilterType| {
        let mut bytes = Vec::with_capacity(pixels.len());
        let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, filter);
        pixels
            .write_with_encoder(encoder)
            .expect("encoding into memory");
        bytes
    };
    let [ours, theirs] = medians([
        &|| scene(game).to_png(),
        &|| baseline(FilterType::default()),
    ]);
    let ratio = ours.div_duration_f64(theirs);
    let size = png.len().div_ceil(1000);
    println!("| {name} | {ours:.2?} | {theirs:.2?} | {ratio:.2} | {size} KB |");
    Ok(())
}

/// The contenders take turns, so that a busy machine slows them alike.
fn medians<const N: usize>(contenders: [&dyn Fn() -> Vec<u8>; N]) -> [Duration; N] {
    let mut times = [[Duration::ZERO; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (times, contender) in times.iter_mut().zip(contenders) {
            let start = Instant::now();
            black_box(contender());
            times[round] = start.elapsed();
        }
    }
    times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1)
}

/// The one line of the perft vectors that is too slow for the tests.
fn deepest_perft() {
    let start = Instant::now();
    let leaves = perft(black_box(&Game::new(Board::standard())), 6);
    let elapsed = start.elapsed();
    let vectors = include_str!("../tests/vectors/perft.txt");
    assert!(vectors.lines().any(|line| line == format!("6 {leaves}")));
    let millions = leaves as f64 / elapsed.as_secs_f64() / 1e6;
    println!("\nperft 6: {leaves} leaves in {elapsed:.2?}, {millions:.0} million a second");
}

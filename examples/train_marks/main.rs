//! Trains the network that looks at a photo's cells, on simulated sheets alone, and writes its weights.
//!
//! `cargo run --release --example train_marks -- src/photo/weights.bin`

// The reader is built in whole, so that the network learns from what it will be shown.
#![allow(dead_code, unused_imports)]

#[path = "../../src/game/mod.rs"]
mod game;
#[path = "../../tests/it/photos/generator/mod.rs"]
mod generator;
#[path = "../../src/language.rs"]
mod language;
mod learning;
#[path = "../../src/photo/mod.rs"]
mod photo;
mod samples;

use fastrand::Rng;
use language::Language;
use learning::Learner;

const SEED: u64 = 1;
const FIELDS: usize = 1500;
const BATCHES: usize = 10_000;
const BATCH: usize = 48;

fn main() -> std::io::Result<()> {
    let path = std::env::args().nth(1).expect("the file to write");
    let mut rng = Rng::with_seed(SEED);
    let samples = Vec::from_iter((0..FIELDS).flat_map(|_| samples::of_any_field(&mut rng)));
    let (mut learner, mut loss) = (Learner::new(&mut rng), 0.0);
    for batch in 1..=BATCHES {
        for _ in 0..BATCH {
            let (patch, truth) = samples[rng.usize(..samples.len())].varied(&mut rng);
            loss += learner.study(patch, &truth) / (BATCH * 1000) as f32;
        }
        let warmth = (batch as f32 / 300.0).min(1.0);
        learner.step(0.003 * warmth * (1.0 - batch as f32 / BATCHES as f32));
        if batch % 1000 == 0 {
            println!(
                "{batch} of {BATCHES}: loss {:.4}",
                std::mem::take(&mut loss)
            );
        }
    }
    std::fs::write(path, learner.to_bytes())
}

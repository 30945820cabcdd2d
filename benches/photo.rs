//! Times `morboy scan` on a 12-megapixel photo against decoding it alone, and watches its memory.

#[path = "../tests/it/photos/generator/mod.rs"]
mod generator;
mod measure;

use std::process::Command;
use std::{env, fs};

use fastrand::Rng;
use generator::{Paper, Setup, honest_game, photograph};
use image::imageops::{FilterType, overlay};
use image::{Rgb, RgbImage};
use measure::{best_times, morboy, peak_mebibytes};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let Some(file) = env::args().skip_while(|own| own != "--decode").nth(1) {
        std::hint::black_box(image::open(file)?);
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let (file, mut rng) = (folder.path().join("sheet.jpg"), Rng::with_seed(1));
    for paper in [Paper::Handout, Paper::Squared] {
        let setup = Setup {
            paper,
            is_harsh: false,
            pitch: 130.0,
            turns: 0,
            has_labels: true,
        };
        let sheet = photograph(&honest_game(10, &mut rng).0[0], setup, &mut rng);
        let sheet = image::load_from_memory(&sheet.jpeg)?;
        let (width, height) = if sheet.width() > sheet.height() {
            (4000, 3000)
        } else {
            (3000, 4000)
        };
        let mut photo = RgbImage::from_pixel(width, height, Rgb([90, 70, 50]));
        overlay(
            &mut photo,
            &sheet
                .resize(width, height, FilterType::Triangle)
                .into_rgb8(),
            0,
            0,
        );
        photo.save(&file)?;
        let scan = || {
            let mut command = morboy();
            command.arg("scan").arg(&file);
            command
        };
        assert!(scan().output()?.status.success());
        let mut decode = Command::new(env::current_exe()?);
        decode.arg("--decode").arg(&file);
        let [scanning, decoding] = best_times(9, [scan(), decode])?;
        println!(
            "{paper:?}, {} KB: scan {scanning:.3} s, decoding alone {decoding:.3} s, {:.1} times; {:.0} MiB",
            fs::metadata(&file)?.len() / 1000,
            scanning / decoding,
            peak_mebibytes(scan())?.unwrap_or(f64::NAN),
        );
    }
    Ok(())
}

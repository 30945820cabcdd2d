//! A picture that shows no sheet gets a sentence, and never a guessed board.

use std::io::Cursor;

use fastrand::Rng;
use image::{DynamicImage, GrayImage, ImageFormat};
use morboy::{GridRole, Photo, PhotoError, Size};

use super::generator::{Setup, photograph};
use super::{NEAT, jpeg, small_game};
use crate::support::Folder;

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn refusal(bytes: &[u8]) -> Option<PhotoError> {
    Photo::decode(bytes)
        .and_then(|photo| photo.scan(None))
        .err()
}

#[test]
fn no_grid_is_made_up() {
    let ([sheet, _], _) = small_game();
    let sharp = image::load_from_memory(&jpeg(&sheet, NEAT)).unwrap();
    let mut rng = Rng::with_seed(1);
    let ruled = |x: u32, y: u32| [if (x % 24).min(y % 24) == 0 { 170 } else { 230 }].into();
    let pictures = [
        ("one pixel", png(GrayImage::new(1, 1))),
        ("black", png(GrayImage::new(300, 300))),
        (
            "noise",
            png(GrayImage::from_fn(300, 300, |_, _| [rng.u8(..)].into())),
        ),
        (
            "bare squared paper",
            png(GrayImage::from_fn(400, 400, ruled)),
        ),
        ("blurred", png(sharp.fast_blur(6.0))),
        ("small", jpeg(&sheet, Setup { pitch: 9.0, ..NEAT })),
    ];
    for (name, bytes) in pictures {
        assert_eq!(refusal(&bytes), Some(PhotoError::NoGrid), "{name}");
    }
}

#[test]
fn two_sheets_in_one_photo_are_not_taken_for_one() {
    let both = jpeg(&small_game().0.concat(), NEAT);
    assert_eq!(refusal(&both), Some(PhotoError::ManyGrids));
}

#[test]
fn a_file_cut_short_is_damaged() {
    let whole = jpeg(&small_game().0[0], NEAT);
    for whole in [png(image::load_from_memory(&whole).unwrap()), whole] {
        for length in [20, 200, whole.len() / 2, whole.len() * 9 / 10] {
            assert_eq!(
                refusal(&whole[..length]),
                Some(PhotoError::Damaged),
                "{length}"
            );
        }
    }
}

#[test]
fn a_heic_is_refused_with_advice() {
    let folder = Folder::new().with("a.heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\0\0");
    for command in ["scan a.heic", "check a.heic"] {
        let run = folder.run(command);
        assert_eq!((run.exit, run.stderr.lines().count()), (2, 1));
        assert!(run.stderr.contains("HEIC as a JPEG"), "{}", run.stderr);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_small_file_that_claims_a_huge_picture_is_refused_in_little_memory() {
    let mut bytes = jpeg(&small_game().0[0], NEAT);
    let frame = bytes.windows(2).position(|own| own == b"\xff\xc0").unwrap();
    for side in [12_000u16, 40_000] {
        bytes[frame + 5..frame + 9].copy_from_slice(&side.to_be_bytes().repeat(2));
        let run = Folder::new()
            .with("a.jpg", &bytes)
            .run_capped(256, "scan a.jpg");
        assert_eq!(run.exit, 2);
        assert!(run.stderr.contains("210 megapixels"), "{}", run.stderr);
    }
}

#[test]
fn corners_that_a_finger_put_a_little_off_still_give_the_grid() {
    let ([sheet, _], _) = small_game();
    let shot = photograph(&sheet, NEAT, &mut Rng::with_seed(5));
    let (photo, board) = (
        Photo::decode(&shot.jpeg).unwrap(),
        Size {
            columns: 5,
            rows: 5,
        },
    );
    let mut corners = shot.corners[0].map(|(x, y)| [x + NEAT.pitch / 5.0, y - NEAT.pitch / 6.0]);
    let grid = photo.scan_at(corners, board, GridRole::Fleet).unwrap();
    let signs = String::from_iter(grid.rows().flatten().map(|own| own.as_char()));
    assert_eq!(signs, sheet[0].signs(true));
    corners.swap(0, 1);
    for corners in [corners, [[f32::NAN; 2]; 4], [[0.0; 2]; 4]] {
        assert_eq!(
            photo.scan_at(corners, board, GridRole::Fleet).err(),
            Some(PhotoError::NoGrid)
        );
    }
}

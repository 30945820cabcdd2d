//! `morboy scan`, and photos where a record is taken.

use image::ImageEncoder;
use image::codecs::jpeg::JpegEncoder;
use serde_json::{Value, json};

use super::generator::{Field, Mark, Paper, Setup};
use super::{NEAT, jpeg, small_game};
use crate::support::{Folder, faults, ruling, schema};

fn folder(sheets: &[[Field; 2]; 2]) -> Folder {
    let [a, b] = sheets.each_ref().map(|sheet| jpeg(sheet, NEAT));
    Folder::new().with("a.jpg", a).with("b.jpg", b)
}

fn scanned(picture: Vec<u8>, flags: &str) -> Value {
    let run = Folder::new()
        .with("a", picture)
        .run(&format!("scan a --format json {flags}"));
    assert_eq!((run.exit, &*run.stderr), (0, ""));
    serde_json::from_str(&run.stdout).unwrap()
}

fn signs(grid: &Value) -> String {
    let rows = grid["cells"].as_array().unwrap().iter();
    rows.map(|row| row.as_str().unwrap()).collect()
}

fn assert_shows(scan: &Value, [fleet, shots]: &[Field; 2]) {
    let read = [0, 1].map(|at| (&scan["grids"][at]["role"], signs(&scan["grids"][at])));
    let drawn = [
        (&json!("fleet"), fleet.signs(true)),
        (&json!("shots"), shots.signs(false)),
    ];
    assert_eq!(read, drawn);
}

#[test]
fn both_papers_are_read_in_any_quarter_turn() {
    let ([sheet, _], _) = small_game();
    let validator = schema::closed(schema::published("scan"));
    for (paper, turns) in [Paper::Handout, Paper::Squared]
        .repeat(2)
        .into_iter()
        .zip(0..)
    {
        let scan = scanned(
            jpeg(
                &sheet,
                Setup {
                    paper,
                    turns,
                    ..NEAT
                },
            ),
            "",
        );
        validator.validate(&scan).unwrap();
        assert_shows(&scan, &sheet);
    }
}

#[test]
fn corners_are_those_of_the_picture_as_exif_turns_it() {
    let ([sheet, _], _) = small_game();
    let upright = jpeg(&sheet, NEAT);
    let sideways = image::load_from_memory(&upright).unwrap().rotate270();
    let mut tagged = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut tagged, 95);
    let turn_clockwise = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(turn_clockwise.into()).unwrap();
    sideways.write_with_encoder(encoder).unwrap();
    let [upright, tagged] = [upright, tagged].map(|own| scanned(own, ""));
    assert_shows(&tagged, &sheet);
    for axis in 0..2 {
        let corner = |scan: &Value| scan["grids"][0]["corners"][0][axis].as_i64().unwrap();
        assert!(corner(&upright).abs_diff(corner(&tagged)) <= 2);
    }
}

#[test]
fn a_lone_grid_of_a_named_size_has_no_role_and_its_scribble_is_unsure() {
    let mut field = Field::blank(7);
    (field.marks[1], field.marks[9], field.marks[24]) = (Mark::Cross, Mark::Dot, Mark::Other);
    let picture = jpeg(&[field.clone()], NEAT);
    let grids = &scanned(picture.clone(), "--board 7x7")["grids"];
    assert_eq!((&grids[0]["role"], &grids[1]), (&Value::Null, &Value::Null));
    assert_eq!(signs(&grids[0])[..24], field.signs(false)[..24]);
    assert_eq!(grids[0]["unsure"], json!([[4, 4]]));
    let text = Folder::new()
        .with("a", picture)
        .run("scan a --board 7x7")
        .stdout;
    assert!(text.contains("only one of a sheet's two grids"), "{text}");
    assert!(text.contains("\n 4 _ _ _ ? _ _ _\n"), "{text}");
    assert_eq!(ruling(&text).rules().board.columns, 7);
}

#[test]
fn two_photos_of_an_honest_game_name_the_winner_and_stay_unchecked() {
    let (sheets, winner) = small_game();
    let folder = folder(&sheets);
    for language in ["en", "ru"] {
        let ruling = ruling(
            &folder
                .run(&format!("scan a.jpg b.jpg --lang {language}"))
                .stdout,
        );
        assert_eq!(ruling.winner(), Some(ruling.players()[winner]));
        assert!(ruling.is_unchecked() && faults(&ruling).is_empty());
    }
    let shown = folder.run("show a.jpg b.jpg");
    assert!(shown.stdout.contains("Player 2"), "{}", shown.stderr);
}

#[test]
fn a_wrong_mark_is_a_question_until_the_record_is_checked() {
    let (mut sheets, winner) = small_game();
    let deck = sheets[1 - winner][0].ships[0][0];
    sheets[winner][1].marks[deck] = Mark::Dot;
    sheets[winner][1].ships.clear();
    let folder = folder(&sheets);
    let typed = folder.run("scan b.jpg").stdout.replace("Unchecked", "Note");
    let folder = folder.with("b.txt", typed);
    for files in ["a.jpg b.jpg", "a.jpg b.txt", "b.txt a.jpg"] {
        let json = folder.run(&format!("dispute {files} --format json")).stdout;
        assert!(
            json.contains("doubtful-reading") && !json.contains(r#""code":"wrong-mark""#),
            "{json}"
        );
    }
    let checked = folder
        .run("scan a.jpg b.jpg")
        .stdout
        .replace("Unchecked", "Note");
    assert!(
        faults(&ruling(&checked))
            .iter()
            .any(|own| own.ends_with("wrong-mark")),
        "{checked}"
    );
}

#[test]
fn a_photo_is_checked_as_its_text_and_never_rewritten() {
    let folder = folder(&small_game().0);
    let (photo, text) = (folder.bytes("a.jpg"), folder.run("scan a.jpg").stdout);
    let folder = folder.with("a.txt", text);
    let [of_photo, of_text] = ["a.jpg", "a.txt"].map(|file| {
        folder
            .run(&format!("check {file}"))
            .stdout
            .replace(file, "")
    });
    assert!(of_photo.contains("is unchecked"), "{of_photo}");
    assert_eq!(of_photo, of_text);
    assert_eq!(folder.run("fmt --write a.jpg").exit, 2);
    assert_eq!(folder.run("scan a.jpg -o a.jpg --force").exit, 2);
    assert_eq!(folder.bytes("a.jpg"), photo);
}

#[test]
fn one_sheet_photographed_twice_is_noticed() {
    let ([sheet, _], _) = small_game();
    let [a, b] = [0, 1].map(|turns| jpeg(&sheet, Setup { turns, ..NEAT }));
    let folder = Folder::new().with("a.jpg", a).with("b.jpg", b);
    for command in ["scan a.jpg b.jpg", "dispute a.jpg a.jpg"] {
        let run = folder.run(command);
        assert_eq!((run.exit, &*run.stdout), (2, ""));
        assert!(run.stderr.contains("the same sheet"), "{}", run.stderr);
    }
}

//! The pages in a real browser: `cargo test browser -- --ignored`.

use serde_json::json;

use super::chromium::Chromium;
use super::drawn;
use super::records::{self, SHEETS_ONLY, TRAINING, TROUBLED, WIDEST};
use crate::support::morboy;

const PHONE: u32 = 360;
const DESKTOP: u32 = 1100;
const A4: [u32; 2] = [210, 297];
const TRAINING_END: &str =
    "А1 hit, Б1 hit, В3 miss, Д4 hit, Д4 ring | А1 miss, Б2 hit, В2 hit, Г5 miss";

/// Names what is visible on each board by the letter above it and the number beside it.
const READ_BOARDS: &str = "[...document.querySelectorAll('.board svg')].map((board) => {
    const middle = (element) => {
        const box = element.getBBox();
        return new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
    };
    const labels = [...board.querySelectorAll('text:not(.doubt)')];
    const letters = labels.filter((label) => /\\D/.test(label.textContent));
    const numbers = labels.filter((label) => label.textContent && middle(label).x < 0);
    const nearest = (among, axis, point) =>
        among.find((label) => Math.abs(middle(label)[axis] - point[axis]) < 8).textContent;
    const name = (point) => nearest(letters, 'x', point) + nearest(numbers, 'y', point);
    const marks = [...board.querySelectorAll('.hit, .miss, .doubt')]
        .filter((mark) => getComputedStyle(mark).visibility === 'visible')
        .map((mark) => `${name(middle(mark))} ${mark.classList}`);
    const ringed = letters.flatMap((letter) => numbers.map((number) => new DOMPoint(middle(letter).x, middle(number).y)))
        .filter((point) => board.querySelector('.ring').isPointInFill(point))
        .map((point) => `${name(point)} ring`);
    return [...marks, ...ringed].sort().join(', ');
}).join(' | ')";

impl Chromium {
    fn open_report(&mut self, record: &str, fragment: &str, width: u32) {
        self.open(&drawn(&["report"], record), fragment, width);
    }

    fn text(&mut self, expression: &str) -> String {
        self.value(expression).as_str().unwrap().to_owned()
    }

    fn boards(&mut self) -> String {
        self.text(READ_BOARDS)
    }

    fn caption(&mut self) -> String {
        self.text("document.querySelector('#caption').textContent")
    }

    fn count_visible(&mut self, selector: &str) -> u64 {
        let all = format!("[...document.querySelectorAll('{selector}')]");
        self.value(&format!(
            "{all}.filter((one) => one.checkVisibility()).length"
        ))
        .as_u64()
        .unwrap()
    }

    #[track_caller]
    fn assert_quiet(&mut self) {
        assert_eq!(self.noise(), [""; 0]);
    }
}

#[test]
#[ignore = "needs Chromium: on PATH, or named by CHROME"]
fn a_browser_steps_through_the_report_by_key_button_slider_and_address() {
    let mut browser = Chromium::start();
    browser.open_report(TRAINING, "", DESKTOP);
    assert_eq!(browser.boards(), TRAINING_END);
    browser.press("Home");
    browser.press("ArrowLeft");
    assert_eq!(browser.boards(), " | ");
    assert_eq!(browser.caption(), "До первого выстрела");
    browser.press("ArrowRight");
    assert_eq!(browser.boards(), " | А1 miss, А1 ring");
    browser.click("#forward");
    assert_eq!(browser.boards(), "А1 hit, А1 ring | А1 miss");
    assert_eq!(browser.text("location.hash"), "#shot=2");
    browser.click("#slider");
    assert_eq!(
        browser.boards(),
        "А1 hit, Б1 hit, В3 miss, В3 ring | А1 miss"
    );
    // The slider has the focus now, and must not take a step of its own too.
    browser.press("ArrowLeft");
    assert_eq!(browser.caption(), "3. Миша: Б1 потоплен");
    browser.click("#back");
    assert_eq!(browser.caption(), "2. Миша: А1 ранил");
    browser.click("#log li:nth-child(7)");
    assert_eq!(browser.caption(), "7. Лена: Г5 мимо");
    browser.click("#first");
    assert_eq!(browser.boards(), " | ");
    browser.click("#last");
    assert_eq!(browser.boards(), TRAINING_END);
    browser.assert_quiet();

    browser.open_report(TRAINING, "#shot=5", PHONE);
    assert_eq!(
        browser.boards(),
        "А1 hit, Б1 hit, В3 miss | А1 miss, Б2 hit, Б2 ring"
    );
    browser.value("new Promise((done) => { addEventListener('hashchange', () => done()); location.hash = 'shot=1' })");
    assert_eq!(browser.caption(), "1. Лена: А1 мимо");
    browser.assert_quiet();
}

#[test]
#[ignore = "needs Chromium: on PATH, or named by CHROME"]
fn a_browser_jumps_to_a_finding_and_lights_its_cells() {
    let mut browser = Chromium::start();
    browser.open_report(TROUBLED, "", PHONE);
    browser.click("#finding-3 button");
    assert_eq!(browser.boards(), "Д3 ring, Е4 ring | ");
    browser.click("#finding-4 button");
    assert_eq!(browser.boards(), " | И5 ring, К5 hit, К5 ring");
    assert_eq!(browser.text("location.hash"), "#shot=1");
    browser.click("#finding-6 button");
    assert!(browser.boards().contains("Е2 hit, Е2 ring"));
    let is_in_sight = "document.querySelector('.boards').getBoundingClientRect().top >= 0";
    assert_eq!(browser.value(is_in_sight), true);
    browser.assert_quiet();

    browser.open_report(TROUBLED, "#shot=9", PHONE);
    assert!(browser.boards().contains("И8 doubt, К5 hit, К8 doubt"));
    browser.press("End");
    assert!(
        browser
            .boards()
            .contains("Е2 hit, И8 miss, И8 ring, К5 hit, К8 doubt")
    );
}

#[test]
#[ignore = "needs Chromium: on PATH, or named by CHROME"]
fn a_browser_without_scripts_shows_the_end_and_every_finding() {
    let mut browser = Chromium::start();
    browser.open_report(TROUBLED, "", PHONE);
    let at_the_end = browser.boards();
    browser.call(
        "Emulation.setScriptExecutionDisabled",
        json!({"value": true}),
    );
    browser.open_report(TROUBLED, "#shot=1", PHONE);
    assert_eq!(browser.boards(), at_the_end);
    let findings = crate::support::ruling(TROUBLED).findings().len();
    assert_eq!(browser.count_visible("article"), findings as u64);
    assert_eq!(browser.count_visible("button, input"), 0);
}

#[test]
#[ignore = "needs Chromium: on PATH, or named by CHROME"]
fn a_browser_fits_any_report_to_a_phone_and_runs_nothing_from_a_name() {
    let mut browser = Chromium::start();
    let long_names = records::between(&"Щ".repeat(60), "山田太郎 🚢🚢");
    let markup = records::between("</svg>", "<script>").replace(
        "Дата: 24.12.2026",
        "Заметка: <script>console.log(1)</script><img src=x>",
    );
    let longest = records::longest().record();
    for record in [
        TROUBLED,
        SHEETS_ONLY,
        WIDEST,
        &long_names,
        &markup,
        &longest,
    ] {
        browser.open_report(record, "", PHONE);
        let overflow =
            "document.documentElement.scrollWidth - document.documentElement.clientWidth";
        assert_eq!(browser.value(overflow), 0, "{record}");
        assert_eq!(browser.count_visible(".board svg"), 2);
        browser.assert_quiet();
    }
    // The same watch does notice a page that is not quiet.
    browser.open(
        "<img src=missing.png><script>console.error('oh')</script>",
        "",
        PHONE,
    );
    let noise = browser.noise().concat();
    assert!(noise.contains("requestWillBeSent") && noise.contains("consoleAPICalled"));
}

#[test]
#[ignore = "needs Chromium: on PATH, or named by CHROME"]
fn a_browser_prints_every_handout_on_two_a4_pages() {
    let mut handouts = Vec::new();
    for rules in ["classic", "training", "hasbro"] {
        for language in ["ru", "en"] {
            handouts.push(morboy(["sheet", "--rules", rules, "--lang", language]).stdout);
        }
    }
    // The most calls of each of the three layouts, with the most words round them.
    let game = records::longest();
    let fullest = game.record() + &"Лена: А1 мимо\n".repeat(11);
    for record in [TROUBLED, &records::cut(&game, 54), &fullest] {
        let record = record.replace("Лена", "Александра Преображенская");
        handouts.push(drawn(&["sheet", "--rules", "hasbro", "--example"], &record));
    }
    let largest_fleet = "Поле: 15×15\nКорабли: 6 6 6 6 6 1 1 1 1 1 1 1 1 1 1\nЛена: А1 мимо";
    handouts.push(drawn(&["sheet", "--example"], largest_fleet));
    let mut browser = Chromium::start();
    for (index, handout) in handouts.iter().enumerate() {
        browser.open(handout, "", DESKTOP);
        assert_eq!(browser.print(), [A4; 2], "handout {index}");
        let spilt = "[...document.querySelectorAll('.page, .field, aside, .calls li')]
            .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
            .map((box) => box.textContent).join()";
        assert_eq!(browser.text(spilt), "", "handout {index}");
        browser.assert_quiet();
    }
}

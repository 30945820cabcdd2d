//! The reader keeps markup out of names, so only here can a drawing be handed such a name.

use super::handout::Sheet;
use super::report;
use crate::Options;
use crate::game::ByPlayer;
use crate::record::GameText;
use crate::render::board::{Story, moment};
use crate::ruling::Case;

#[test]
fn markup_in_a_name_stays_text_in_every_drawing() {
    let game = GameText {
        text: "Столбцы Лена: А–Й\nСтолбцы Миша: А–К\nЛена: Й5 мимо\nМиша: А1 мимо".to_owned(),
        ..GameText::default()
    };
    let mut case = Case::judge(game, &Options::new());
    case.record.names = ByPlayer(["\"></svg>", "<script>"].map(str::to_owned));
    let handout = Sheet {
        rules: &case.record.rules,
        heading: &case.record.sheets.0[0].heading,
        example: &case,
    };
    let drawings = [
        (report::page(&case), 1),
        (handout.pages().unwrap(), 0),
        (moment::as_svg(&Story::new(&case), 2), 0),
    ];
    for (drawing, own_scripts) in drawings {
        let count = |text: &str| drawing.matches(text).count();
        assert!(count("&quot;&gt;&lt;/svg&gt;") > 0 && count("&lt;script&gt;") > 0);
        assert_eq!(count("<script"), own_scripts);
        assert_eq!(count("<svg"), count("</svg>"));
    }
}

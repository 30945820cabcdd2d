//! A small faulty record for each code, and the edit that mends it.

use crate::Language;
use crate::referee::Code;

pub(super) struct Example {
    pub(super) faulty: &'static str,
    /// The words at fault, and what to write in their place.
    edit: [&'static str; 2],
}

impl Example {
    pub(super) fn of(code: Code, language: Language) -> Self {
        macro_rules! example {
            (@in $folder:literal $name:literal $old:literal $new:literal) => {
                Self {
                    faulty: include_str!(concat!("../../../samples/findings/", $folder, "/", $name, ".txt")),
                    edit: [$old, $new],
                }
            };
            ($name:literal, $old_ru:literal => $new_ru:literal, $old_en:literal => $new_en:literal) => {
                language.pick(example!(@in "ru" $name $old_ru $new_ru), example!(@in "en" $name $old_en $new_en))
            };
        }
        match code {
            Code::BentShip => example!("bent-ship", "А1+Б2" => "А1–Б1", "A1+B2" => "A1-B1"),
            Code::ShipOffBoard => {
                example!("ship-off-board", "А5–А6" => "А4–А5", "A5-A6" => "A4-A5")
            }
            Code::ShipsTouch => example!("ships-touch", "Б1, В2" => "Б1, Г2", "B1, C2" => "B1, D2"),
            Code::WrongFleet => example!("wrong-fleet", "А1–В1" => "А1–Б1", "A1-C1" => "A1-B1"),
            Code::MissingFleet => {
                example!("missing-fleet", "Флот Лена: А1–Б1, Д4\n" => "Флот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n", "Fleet Ann: A1-B1, E4\n" => "Fleet Ann: A1-B1, E4\nFleet Bob: B2-C2, E5\n")
            }
            Code::HitOnSingleDeck => {
                example!("hit-on-single-deck", "ранил" => "потоплен", "hit" => "sunk")
            }
            Code::SunkCalledHit => {
                example!("sunk-called-hit", "В2 ранил" => "В2 потоплен", "C2 hit" => "C2 sunk")
            }
            Code::HitCalledSunk => {
                example!("hit-called-sunk", "потоплен" => "ранил", "sunk" => "hit")
            }
            Code::FalseMiss => example!("false-miss", "мимо" => "ранил", "miss" => "hit"),
            Code::FalseHit => example!("false-hit", "ранил" => "мимо", "hit" => "miss"),
            Code::FalseRepeat => example!("false-repeat", "повтор" => "мимо", "repeat" => "miss"),
            Code::ImpossibleAnswers => {
                example!("impossible-answers", "В2 ранил" => "В2 потоплен", "C2 hit" => "C2 sunk")
            }
            Code::MissingAnswer => example!("missing-answer", "А4" => "А4 мимо", "A4" => "A4 miss"),
            Code::CorrectedAnswer => {
                example!("corrected-answer", "ранил → потоплен" => "потоплен", "hit -> sunk" => "sunk")
            }
            Code::RepeatedShot => {
                example!("repeated-shot", "В3 мимо\nЛена: А4" => "В3 мимо\nЛена: А5", "C3 miss\nAnn: A4" => "C3 miss\nAnn: A5")
            }
            Code::ShotOffBoard => example!("shot-off-board", "А6" => "А5", "A6" => "A5"),
            Code::OutOfTurn => {
                example!("out-of-turn", "А4 мимо\n" => "А4 мимо\nМиша: В3 мимо\n", "A4 miss\n" => "A4 miss\nBob: C3 miss\n")
            }
            Code::ShotAfterEnd => {
                example!("shot-after-end", "Миша: А1 ранил" => "Победитель: Лена", "Bob: A1 hit" => "Winner: Ann")
            }
            Code::ShotNumber => example!("shot-number", "4." => "3.", "4." => "3."),
            Code::WrongResult => {
                example!("wrong-result", "Победитель: Миша" => "Победитель: Лена", "Winner: Bob" => "Winner: Ann")
            }
            Code::ForgottenCell => example!("forgotten-cell", "?" => "А4", "?" => "A4"),
            Code::WastedShot => example!("wasted-shot", "Г4" => "В4", "D4" => "C4"),
            Code::WrongMark => example!("wrong-mark", "• X" => "X X", "• X" => "X X"),
            Code::UnmarkedShot => example!("unmarked-shot", "_ X" => "• X", "_ X" => "• X"),
            Code::AmbiguousColumn => {
                example!("ambiguous-column", "Й5" => "Й5 (столбец 9)", "Й5" => "Й5 (column 9)")
            }
            Code::HeadingsDiffer => {
                example!("headings-differ", "МОРЯК\nФлот Лена: А1–Б1, Д4\nФлот Миша: О2–Р2, К5\n" => "АБВГД\nФлот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n", "OCEAN\nFleet Ann: A1-B1, E4\nFleet Bob: C2-E2, N5\n" => "ABCDE\nFleet Ann: A1-B1, E4\nFleet Bob: B2-C2, E5\n")
            }
            Code::HeadingAssumed => {
                example!("heading-assumed", "10×10\n" => "10×10\nСтолбцы: АБВГДЕЖЗИЙ\n", "10×10\n" => "10×10\nColumns: АБВГДЕЖЗИЙ\n")
            }
            Code::LookalikeLetter => example!("lookalike-letter", "A4" => "А4", "A4" => "А4"),
            Code::RulesAssumed => {
                example!("rules-assumed", "Флот Лена" => "Правила: учебные\nФлот Лена", "Fleet Ann" => "Rules: training\nFleet Ann")
            }
            Code::UnknownHeader => {
                example!("unknown-header", "Начинет" => "Начинает", "Frist" => "First")
            }
            Code::SkippedText => {
                example!("skipped-text", "Перерыв" => "# Перерыв", "Time" => "# Time")
            }
            Code::Syntax => example!("syntax", "рнаил" => "ранил", "hti" => "hit"),
            Code::Limit => example!("limit", "30×30" => "26×26", "30x30" => "26x26"),
        }
    }

    pub(super) fn mended(&self) -> String {
        let [old, new] = self.edit;
        // A checkout on Windows may have given the file other line ends.
        self.faulty.replace("\r\n", "\n").replace(old, new)
    }
}

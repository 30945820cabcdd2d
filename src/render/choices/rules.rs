//! The answers to questions about the rules and the board.

use super::edit::{Choice, Edit, Pen};
use crate::game::{Cell, Rule, Ship, Sinking, Touching, Turns};
use crate::record::{Aim, Key, Span, Spanned, WrittenCell};
use crate::referee::{self, Doubt, Fault};
use crate::render::wording::terms;

/// The house rules that people most often agree on.
pub(super) const USUAL: [Rule; 5] = [
    Rule::Touching(Touching::Allowed),
    Rule::Touching(Touching::Corners),
    Rule::Bends(true),
    Rule::Turns(Turns::Alternate),
    Rule::Sinking(Sinking::Silent),
];

impl<'a> Pen<'a> {
    pub(super) fn rule_line(self, rule: &Rule) -> String {
        terms::rule_line(rule, self.record.language)
    }

    fn stating(self, edit: Edit<'a>, line: &str) -> Choice {
        edit.header(line).writing(line)
    }

    /// A line that names the preset, so that nothing is supposed.
    fn as_usual(self) -> Choice {
        let line = terms::preset_line(self.record.rules.preset, self.record.language);
        self.edit()
            .header(&line)
            .called("Нет, правила обычные", "No, the usual rules")
    }

    pub(super) fn house_rule(self, rule: &Rule) -> Vec<Choice> {
        let supposed = |fault: &Spanned<Fault>| match &fault.value {
            Fault::Question(own) if let Doubt::HouseRule(rule) = &own.cause => {
                Some(self.rule_line(rule))
            }
            _ => None,
        };
        let lines = Vec::from_iter(self.case.verdict.faults.iter().filter_map(supposed));
        let all = (lines.len() > 1).then(|| {
            self.edit()
                .header(&lines.join("\n"))
                .called("Да, и остальное тоже", "Yes, and the rest too")
        });
        let own = self.stating(self.edit(), &self.rule_line(rule));
        [own]
            .into_iter()
            .chain(all)
            .chain([self.as_usual()])
            .collect()
    }

    pub(super) fn free_turns(self) -> Choice {
        let line = self.keyed(Key::Turns, self.record.language.pick("любая", "any"));
        (self.edit().header(&line)).called("Очерёдность не проверять", "Do not check the turns")
    }

    /// The line that states what this key was taken to be.
    pub(super) fn setting_line(self, key: Key) -> Option<String> {
        let record = self.record;
        Some(match key {
            Key::Rules => terms::preset_line(record.rules.preset, record.language),
            Key::First => self.keyed(key, self.case.name(record.first?.value)),
            _ => self.rule_line(
                &record
                    .rules
                    .lines()
                    .into_iter()
                    .find(|own| Key::of(own) == key)?,
            ),
        })
    }

    pub(super) fn setting(self, key: Key, words: Span) -> Vec<Choice> {
        let stated = self
            .setting_line(key)
            .map(|line| self.stating(self.edit(), &line));
        stated
            .into_iter()
            .chain([self.leave_out(self.clause(words))])
            .collect()
    }

    pub(super) fn unknown_rule(self, words: Span) -> Vec<Choice> {
        let meant = |rule| self.stating(self.edit().set_aside(words), &self.rule_line(rule));
        USUAL
            .iter()
            .map(meant)
            .chain([self.leave_out(words)])
            .collect()
    }

    pub(super) fn coordinates(self, cell: Span) -> Vec<Choice> {
        let forgotten = self.call_at(cell).map(|_| {
            self.edit()
                .replace(cell, "?")
                .called("Клетка записана неверно", "The cell is miscopied")
        });
        let typed = cell.of(self.text);
        let choices = match typed
            .split(|c: char| !c.is_ascii_digit())
            .any(|own| own == "0")
        {
            true => vec![self.counted_from_nought()],
            false => {
                let boards = referee::boards(self.record).into_iter();
                let boards = boards.map(|rule| self.stating(self.edit(), &self.rule_line(&rule)));
                boards.chain([self.as_usual()]).collect()
            }
        };
        choices.into_iter().chain(forgotten).collect()
    }

    /// Every row's number, and a column's where it is a number, is one more.
    fn counted_from_nought(self) -> Choice {
        let (record, mut edit) = (self.record, self.edit());
        for call in &record.calls {
            let aim = match call.aim.value {
                Aim::Cell(cell) => Aim::Cell(WrittenCell {
                    row: cell.row.saturating_add(1),
                    ..cell
                }),
                Aim::Physical(cell, None) => Aim::Physical(cell.shifted(1, 1), None),
                _ => continue,
            };
            edit = edit.replace(call.aim.span, &terms::aim(aim, record.language));
        }
        for (fleet, sheet) in record.fleets.0.iter().zip(&record.sheets.0) {
            let listed = fleet
                .iter()
                .filter(|own| !own.is_drawn)
                .flat_map(|own| &own.ships);
            for written in listed {
                let lower = written
                    .ship
                    .cells()
                    .iter()
                    .map(|own: &Cell| own.shifted(0, 1));
                edit = edit.replace(
                    written.span,
                    &terms::ship(&sheet.heading, &lower.collect::<Ship>()),
                );
            }
        }
        edit.called("Мы считаем с нуля", "We count from nought")
    }
}

//! The answers to questions about the rules and the board.

use super::edit::{Choice, Pen};
use crate::game::{Rule, Ship, Sinking, Touching, Turns};
use crate::record::{Aim, Key, Span, WrittenCell};
use crate::referee::{self, Doubt};
use crate::render::wording::terms;

/// The house rules that people most often agree on.
pub(super) const USUAL: [Rule; 5] = [
    Rule::Touching(Touching::Allowed),
    Rule::Touching(Touching::Corners),
    Rule::Bends(true),
    Rule::Turns(Turns::Alternate),
    Rule::Sinking(Sinking::Silent),
];

impl Pen<'_> {
    pub(super) fn rule_line(self, rule: &Rule) -> String {
        terms::rule_line(rule, self.record.language)
    }

    fn stating(self, line: &str) -> Choice {
        self.header(line).writing(line)
    }

    /// A line that names the preset, so that nothing is supposed.
    fn as_usual(self) -> Choice {
        let line = terms::preset_line(self.record.rules.preset, self.record.language);
        self.header(&line)
            .called("Нет, правила обычные", "No, the usual rules")
    }

    pub(super) fn house_rule(self, rule: &Rule) -> Vec<Choice> {
        let supposed = |doubt: &Doubt| match doubt {
            Doubt::HouseRule(rule) => Some(self.rule_line(rule)),
            _ => None,
        };
        let lines = Vec::from_iter(self.case.verdict.doubts().filter_map(supposed));
        let mut choices = vec![self.stating(&self.rule_line(rule))];
        if lines.len() > 1 {
            let all = self.header(&lines.join("\n"));
            choices.push(all.called("Да, и остальное тоже", "Yes, and the rest too"));
        }
        choices.push(self.as_usual());
        choices
    }

    pub(super) fn free_turns(self) -> Choice {
        let line = self.keyed(Key::Turns, self.record.language.pick("любая", "any"));
        self.header(&line)
            .called("Очерёдность не проверять", "Do not check the turns")
    }

    /// The line that states what this key was taken to be.
    pub(super) fn setting_line(self, key: Key) -> Option<String> {
        let record = self.record;
        Some(match key {
            Key::Rules => terms::preset_line(record.rules.preset, record.language),
            Key::First => self.keyed(key, self.case.name(record.first?.value)),
            _ => self.rule_line(
                record
                    .rules
                    .lines()
                    .iter()
                    .find(|own| Key::of(own) == key)?,
            ),
        })
    }

    pub(super) fn setting(self, key: Key, words: Span) -> Vec<Choice> {
        let mut choices = Vec::from_iter(self.setting_line(key).map(|line| self.stating(&line)));
        choices.push(self.leave_out(self.clause(words)));
        choices
    }

    pub(super) fn unknown_rule(self, words: Span) -> Vec<Choice> {
        let lines = USUAL.iter().map(|rule| self.rule_line(rule));
        let meant = lines.map(|line| self.aside(words).header(&line).writing(&line));
        meant.chain([self.leave_out(words)]).collect()
    }

    pub(super) fn coordinates(self, cell: Span) -> Vec<Choice> {
        let forgotten = self.call_at(cell).map(|_| {
            self.replace(cell, "?")
                .called("Клетка записана неверно", "The cell is miscopied")
        });
        let mut numbers = cell.of(self.text).split(|c: char| !c.is_ascii_digit());
        let choices = match numbers.any(|own| own == "0") {
            true => vec![self.counted_from_nought()],
            false => {
                let boards = referee::boards(self.record).into_iter();
                let boards = boards.map(|rule| self.stating(&self.rule_line(&rule)));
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
            let listed = fleet.iter().filter(|own| !own.is_drawn);
            for written in listed.flat_map(|own| &own.ships) {
                let lower =
                    Ship::from_iter(written.ship.cells().iter().map(|own| own.shifted(0, 1)));
                edit = edit.replace(written.span, &terms::ship(&sheet.heading, &lower));
            }
        }
        edit.called("Мы считаем с нуля", "We count from nought")
    }
}

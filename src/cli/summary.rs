//! The count that ends a check of several games.

use std::collections::BTreeMap;

use morboy::{Code, Language};

use super::exit::Exit;
use super::words::{self, pick, say};

/// How many games were in each language.
#[derive(Clone, Copy, Default)]
pub(super) struct Majority {
    russian: usize,
    english: usize,
}

impl Majority {
    pub(super) fn add(&mut self, language: Language) {
        *pick(language, &mut self.russian, &mut self.english) += 1;
    }

    /// None if there were no games.
    pub(super) fn language(self) -> Option<Language> {
        match self.english > self.russian {
            true => Some(Language::English),
            false => (self.russian > 0).then_some(Language::Russian),
        }
    }
}

#[derive(Default)]
pub(super) struct Summary {
    games: BTreeMap<Exit, usize>,
    pub(super) unreadable_files: usize,
    findings: BTreeMap<Code, usize>,
    languages: Majority,
}

impl Summary {
    pub(super) fn add_game(&mut self, exit: Exit, codes: &[Code], language: Language) {
        *self.games.entry(exit).or_default() += 1;
        codes
            .iter()
            .for_each(|&code| *self.findings.entry(code).or_default() += 1);
        self.languages.add(language);
    }

    pub(super) fn games(&self) -> usize {
        self.games.values().sum()
    }

    /// In the language of most of the games; none unless there were several things to count.
    pub(super) fn text(&self) -> Option<String> {
        if self.games() + self.unreadable_files < 2 {
            return None;
        }
        let language = self.languages.language()?;
        let games = words::games(self.games(), language);
        let [clean, faulty, unreadable] = [Exit::Clean, Exit::Faulty, Exit::Unreadable]
            .map(|exit| self.games.get(&exit).copied().unwrap_or(0));
        let mut text = say!(
            language,
            "Всего {games}: без ошибок — {clean}, с ошибками — {faulty}, не прочитано — {unreadable}.",
            "{games} in all: {clean} clean, {faulty} faulty, {unreadable} unreadable."
        );
        if let files @ 1.. = self.unreadable_files {
            text += &say!(
                language,
                "\nНе прочитано файлов: {files}.",
                "\nFiles that could not be read: {files}."
            );
        }
        let mut findings: Vec<_> = self.findings.iter().collect();
        findings.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
        let width = findings
            .first()
            .map_or(0, |(_, count)| count.to_string().len());
        for (code, count) in findings {
            text += &format!("\n  {count:>width$}  {}", code.name());
        }
        Some(text)
    }
}

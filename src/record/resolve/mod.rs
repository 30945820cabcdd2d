//! The second step of reading: sees the whole game, and settles what needs context.

mod headings;
mod house;
mod names;
mod play;
mod routing;
mod setup;
mod ships;
mod ships_or_calls;
mod style;

use names::cast::Cast;
pub(crate) use names::name::Name;
use names::{marking, mentions};
use play::log::Log;
use play::player_columns::PlayerColumns;
use play::speaker::Speaker;
use play::{dittos, legend, order};
use setup::settings::Settings;
use setup::statements::Claims;
use setup::{script, sheets};
use ships::fleets::Fleets;
use style::Style;

use super::lines::{Lines, Word, span_of};
use super::{Aside, Limit, Note, Record, Span, Spanned};
use crate::Language;
use crate::game::{ByPlayer, Player, Preset};

/// What the last heading line said that the next lines are.
#[derive(Clone, Copy, Debug)]
struct Topic {
    owner: Spanned<Player>,
    subject: Subject,
    line: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Fleet,
    Shots,
    /// Just the name: what follows will tell.
    Either,
    /// A sentence that names the player, and may lead to their fleet.
    Mention,
}

impl Topic {
    fn may_head_shots(&self) -> bool {
        matches!(self.subject, Subject::Shots | Subject::Either)
    }
}

struct Resolver<'a> {
    text: &'a str,
    lines: &'a Lines,
    cast: Cast<'a>,
    style: Style,
    settings: Settings,
    fleets: Fleets,
    log: Log,
    claims: Claims,
    asides: Vec<Spanned<Aside>>,
    topic: Option<Topic>,
    /// Whose heading the last ships stood under.
    sheet_of: Option<Spanned<Player>>,
    /// The last section title that named nobody: «Расстановка», «Выстрелы».
    section: Option<Subject>,
    /// Who wrote the chat message that is being read.
    message_from: Speaker,
    player_columns: Option<PlayerColumns>,
    has_calls_in_columns: bool,
    /// Whose headings have had calls under them, in order.
    shot_headings: Vec<Player>,
    has_header: bool,
}

/// Reads one game. `preset` is for a record that names none; `language` overrides the record's.
pub(crate) fn read(text: &str, preset: Option<Preset>, language: Option<Language>) -> Record {
    let blanked = house::without_lines(text);
    let mut record = read_rest(blanked.as_deref().unwrap_or(text), preset, language);
    house::add(&mut record, text);
    record
}

fn read_rest(text: &str, preset: Option<Preset>, language: Option<Language>) -> Record {
    let mut lines = Lines::read(text);
    let own_language = style::language(text, &lines);
    legend::apply(text, &mut lines);
    let mut cast = Cast::new(mentions::gather(text, &lines));
    marking::mark_names(&mut cast, text, &mut lines);
    dittos::fill_in(&mut lines);
    let mut resolver = Resolver {
        text,
        lines: &lines,
        cast,
        style: Style::of(&lines),
        settings: Settings::default(),
        fleets: Fleets::default(),
        log: Log::default(),
        claims: Claims::default(),
        asides: Vec::new(),
        topic: None,
        sheet_of: None,
        section: None,
        message_from: Speaker::Nobody,
        player_columns: None,
        has_calls_in_columns: false,
        shot_headings: Vec::new(),
        has_header: false,
    };
    resolver.log.calls.reserve(lines.lines.len());
    resolver.log.numbers.reserve(lines.lines.len());
    resolver.read_lines();
    resolver.finish(preset, own_language, language.unwrap_or(own_language))
}

impl Resolver<'_> {
    /// Says that these words were passed over.
    fn skip(&mut self, words: &[Word]) {
        if let Some(span) = span_of(words) {
            self.log.note(Note::SkippedText, span);
        }
    }

    fn finish(mut self, preset: Option<Preset>, language: Language, spoken: Language) -> Record {
        let last_word = self.log.end();
        let set = &self.settings;
        let states_rules = preset.is_some()
            || set.preset.get().is_some()
            || set.board.get().is_some()
            || set.ships.get().is_some()
            || set.touching.get().is_some()
            || set.turns.get().is_some()
            || !set.doubted.is_empty();
        if let Some(call) = self.log.calls.get(Limit::Calls.most()) {
            self.log.note(Note::Limit(Limit::Calls), call.aim.span);
        }
        let mut named = ByPlayer::from_fn(|player| self.cast.name(player));
        let has_sides = !self.cast.is_from_result();
        let is_named = ByPlayer::from_fn(|player| has_sides && named[player].is_some());
        self.fleets.assign_owners(is_named, &mut self.log);
        let alphabet = script::settle_letters(
            &mut self.log,
            &mut self.fleets,
            &self.settings,
            language,
            self.text,
        );
        let mut choice = self.settings.choose_rules(preset, &self.fleets, alphabet);
        // What is skipped must not suggest the rules.
        if self
            .fleets
            .skip_talk(&choice.rules, alphabet, &mut self.log)
        {
            choice = self.settings.choose_rules(preset, &self.fleets, alphabet);
        }
        let first = match self.log.calls.first().and_then(|call| call.shooter) {
            Some(_) => self.settings.first.stated(),
            None => self.settings.first.get(),
        };
        let sheets = sheets::settle(
            &mut self.settings,
            &mut self.log,
            &self.fleets,
            &choice.rules,
            alphabet,
        );
        let fleets = ByPlayer::from_fn(|player| {
            self.fleets.lay_out(
                player,
                &sheets[player].heading,
                &choice.rules,
                &mut self.log,
            )
        });
        let marks =
            ByPlayer::from_fn(|player| self.fleets.marks(player, &choice.rules, &mut self.log));
        choice.doubted.append(&mut self.settings.doubted);
        let stand_in =
            |player: Player| format!("{} {}", spoken.pick("Игрок", "Player"), player as u8 + 1);
        let (mut winners, mut resigns) = self
            .claims
            .settle(self.log.calls.last().map(|call| call.aim.span));
        // A winner who is named nowhere else is the one who fired last.
        if let Some(winner) = winners.first().filter(|_| !has_sides)
            && order::last_shooter(&self.log.calls, choice.rules.turns) != winner.value
        {
            named.0.reverse();
            for claim in winners.iter_mut().chain(&mut resigns) {
                claim.value = claim.value.other();
            }
        }
        let has_play = !self.log.calls.is_empty()
            || fleets.0.iter().any(Option::is_some)
            || marks.0.iter().any(Option::is_some);
        let mut record = Record {
            language,
            is_named: ByPlayer::from_fn(|player| named[player].is_some()),
            names: ByPlayer::from_fn(|player| {
                named[player].clone().unwrap_or_else(|| stand_in(player))
            }),
            rules: choice.rules,
            preset_source: choice.source,
            states_rules,
            seals: Vec::new(),
            seal_keys: Vec::new(),
            sees_fleet: Vec::new(),
            other_preamble: None,
            doubted: choice.doubted,
            alphabet,
            sheets,
            first,
            fleets,
            marks,
            is_game: has_play
                || self.has_header
                || self
                    .log
                    .notes
                    .iter()
                    .any(|note| matches!(note.value, Note::Unreadable(..) | Note::Limit(_))),
            calls: self.log.calls,
            numbers: self.log.numbers,
            winners,
            resigns,
            notes: self.log.notes,
            loose_ends: self.log.loose_ends,
            asides: self.asides,
            opening: self
                .lines
                .lines
                .iter()
                .find_map(|line| span_of(self.lines.words_of(line)))
                .unwrap_or_default(),
        };
        if let Some(said) = last_word {
            order::take_last_word(&mut record, said);
        }
        order::settle(&mut record, &self.shot_headings, self.has_calls_in_columns);
        record
    }
}

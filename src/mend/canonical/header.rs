//! The title and the lines under it. What the reader only inferred is left for it to infer again.

use super::sections::{Entry, Section, key_of, keyed};
use super::survey::Survey;
use crate::game::{Player, Rule};
use crate::record::words::{Term, fold, meaning};
use crate::record::{Aside, Basis, Key, PresetSource, Record, SheetSource, Span, Spanned};
use crate::referee::{Code, Doubt, Fault, Question};
use crate::render::wording::{mending as wording, terms};
use crate::ruling::Case;
use crate::{Language, Options};

/// The free text that goes under the title. Any other, such as a note, stays where it stood.
pub(super) const FREE_TEXT: [Key; 6] = [
    Key::Unchecked,
    Key::Date,
    Key::Place,
    Key::Event,
    Key::Round,
    Key::Referee,
];

pub(super) fn entries(case: &Case, survey: &Survey<'_>, options: &Options) -> Vec<Entry> {
    let record = &case.record;
    let line = |key, value: &str, source| entry(keyed(key, value, record.language), source);
    let mut entries = vec![title(case, survey)];
    let players = stated(record, Key::Players);
    if (players.is_some() || !introduces_players(record)) && record.is_named.0 == [true; 2] {
        let names = &record.names.0;
        let parting = if names.iter().any(|name| name.contains(',')) {
            "; "
        } else {
            ", "
        };
        entries.push(line(Key::Players, &names.join(parting), players));
    }
    if is_read_with_doubt(case) {
        let advice = wording::unchecked_copy(record.language);
        entries.push(line(Key::Unchecked, &advice, None));
    }
    for key in FREE_TEXT {
        let asides = record.asides.iter();
        let values = asides.filter(|aside| aside.value == Aside::Header(key));
        entries.extend(values.map(|own| {
            let text = free_text(key, own.span, record.language, survey).value;
            entry(text, Some(own.span))
        }));
    }
    entries.extend(rules(case, options));
    entries.extend(columns(record));
    entries.extend(
        record
            .first
            .map(|first| line(Key::First, case.name(first.value), Some(first.span))),
    );
    entries
}

/// Whether a plain copy would pass a guess off as a fact. A charge that stood the doubts is not held back for them.
fn is_read_with_doubt(case: &Case) -> bool {
    let Case {
        record, verdict, ..
    } = case;
    let mut codes = verdict.faults.iter().map(|fault| fault.value.code());
    let fleets = record.fleets.0.iter().flatten().map(|fleet| fleet.basis);
    let mut bases = record.calls.iter().map(|call| call.basis).chain(fleets);
    let is_marked = (record.asides.iter()).any(|own| own.value == Aside::Header(Key::Unchecked));
    !is_marked
        && (codes.any(|code| code == Code::DoubtfulReading)
            || verdict.charges().next().is_none() && bases.any(|basis| basis == Basis::Guessed))
}

/// Whether the fleets and the calls name both players in their order, by names that look like nothing else.
fn introduces_players(record: &Record) -> bool {
    let owners = Player::BOTH
        .into_iter()
        .filter(|&owner| record.fleets[owner].is_some());
    let shooters = record
        .calls
        .iter()
        .filter_map(|call| Some(call.shooter?.value));
    let mut named = owners.chain(shooters);
    let is_plain_word =
        |word: &str| word.chars().all(char::is_alphabetic) && meaning(word).is_none();
    named.next() == Some(Player::One)
        && named.any(|player| player == Player::Two)
        && record
            .names
            .0
            .iter()
            .all(|name| name.split(' ').all(is_plain_word))
}

fn entry(text: String, source: Option<Span>) -> Entry {
    Entry {
        section: Section::Header,
        text,
        source,
    }
}

pub(in crate::mend) fn plain_title(language: Language) -> &'static str {
    language.pick("Морской бой", "Battleship")
}

/// The title that the game opens with. Above a later game's there can be nothing of that game.
fn own_title(case: &Case) -> Option<Span> {
    let mut asides = case.record.asides.iter();
    let title = asides.find(|aside| aside.value == Aside::Title)?.span;
    (case.number() == 1 || case.game.is_block || title.start() == 0).then_some(title)
}

fn title(case: &Case, survey: &Survey<'_>) -> Entry {
    let (source, language) = (own_title(case), case.record.language);
    let text = source
        .and_then(|title| canonical_title(title.of(survey.text), language))
        .unwrap_or_else(|| plain_title(language).to_owned());
    entry(text, source)
}

/// Whether the canonical title says all that this one does.
pub(super) fn is_whole_title(case: &Case, title: Span) -> bool {
    own_title(case) == Some(title)
        && canonical_title(title.of(case.text()), case.record.language).is_some()
}

/// None for a title that says more than `Морской бой` or `Партия 2`.
fn canonical_title(written: &str, language: Language) -> Option<String> {
    let words = words_of(written);
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["морской", "бой"] | ["battleship"] => Some(plain_title(language).to_owned()),
        ["партия" | "game", number] if number.bytes().all(|byte| byte.is_ascii_digit()) => {
            Some(format!("{} {number}", language.pick("Партия", "Game")))
        }
        _ => None,
    }
}

fn words_of(text: &str) -> Vec<String> {
    let folded = fold(text);
    let words = folded.split(|c: char| !c.is_alphanumeric());
    words.filter(|w| !w.is_empty()).map(str::to_owned).collect()
}

/// False for a line of players that has more in it, such as surnames that the shots leave out.
pub(super) fn only_names_players(record: &Record, line: &str) -> bool {
    let names = words_of(&record.names.0.join(" "));
    let is_score = |word: &str| matches!(word, "0" | "1");
    let joins = |word: &str| {
        matches!(
            meaning(word),
            Some(Term::And | Term::Versus | Term::Key(Key::Players))
        )
    };
    words_of(line)
        .iter()
        .all(|word| names.contains(word) || joins(word) || is_score(word))
}

/// A free-text header's line, and the part of the original that it stands for. A plain line is copied unchanged.
pub(super) fn free_text(
    key: Key,
    value: Span,
    language: Language,
    survey: &Survey<'_>,
) -> Spanned<String> {
    let line = survey.line(survey.line_of(value));
    if survey.key_of_line(line) == Some(key) {
        return Spanned::new(line.of(survey.text).to_owned(), line);
    }
    // The `//` of a link and the `#` of a number are taken for comments, which must not be parted from it.
    let rest = Span::new(value.end().min(line.end()), line.end()).of(survey.text);
    let value = match rest.trim_start().starts_with(['#', '/']) {
        true => Span::new(value.start(), line.end()),
        false => value,
    };
    // What is left of a table's borders, or of emphasis that began before the key.
    let mut text = value
        .of(survey.text)
        .trim_end_matches([';', ',', '|', ' ', '\t'])
        .trim_start();
    if line.of(survey.text).starts_with(['*', '_']) {
        text = match text.starts_with(['*', '_']) {
            true => text.trim_start_matches(['*', '_', ' ']),
            false => text.trim_end_matches(['*', '_', ' ']),
        };
    }
    Spanned::new(keyed(key, text, language), value)
}

/// Every rule that was given, or that the preset does not imply.
fn rules(case: &Case, options: &Options) -> Vec<Entry> {
    let record = &case.record;
    let (rules, language) = (&record.rules, record.language);
    let changed: Vec<Key> = rules.changes().map(|rule| Key::of(&rule)).collect();
    let line = |rule: Rule| {
        let key = Key::of(&rule);
        let source = stated(record, key);
        let is_needed = match (key, record.preset_source) {
            (Key::Ships, PresetSource::Inferred(_)) => false,
            (Key::Board, _) if options.rules.is_none() && board_tells_preset(case) => true,
            _ => source.is_some() || changed.contains(&key),
        };
        is_needed.then(|| entry(terms::rule_line(&rule, language), source))
    };
    let preset = (record.preset_source == PresetSource::Written).then(|| {
        let name = terms::preset(rules.preset, language);
        entry(
            keyed(Key::Rules, name, language),
            stated(record, Key::Rules),
        )
    });
    preset
        .into_iter()
        .chain(rules.lines().into_iter().filter_map(line))
        .collect()
}

/// With no preset named, it is read off a drawn board, which a list of ships does not show.
fn board_tells_preset(case: &Case) -> bool {
    let record = &case.record;
    let is_drawn = record.fleets.0.iter().flatten().any(|fleet| fleet.is_drawn)
        || record.marks.0.iter().any(Option::is_some);
    // Any rule line would turn the question about a house rule into charges.
    let is_asked = |fault: &Spanned<Fault>| {
        matches!(
            fault.value,
            Fault::Question(Question {
                cause: Doubt::HouseRule(_),
                ..
            })
        )
    };
    is_drawn
        && record.preset_source != PresetSource::Written
        && !case.verdict.faults.iter().any(is_asked)
}

/// Where the record gives this header, even with the value that it would have had anyway.
pub(super) fn stated(record: &Record, key: Key) -> Option<Span> {
    Some(record.stated.iter().find(|own| own.value == key)?.span)
}

fn columns(record: &Record) -> Vec<Entry> {
    let declared = |player: Player| match record.sheets[player].source {
        SheetSource::Declared(span) => Some((player, span)),
        SheetSource::Default | SheetSource::Inferred(_) => None,
    };
    let letters = |player: Player| record.sheets[player].heading.to_string();
    let sheets: Vec<_> = Player::BOTH.into_iter().filter_map(declared).collect();
    match sheets[..] {
        [(one, _), (other, _)] if letters(one) == letters(other) => {
            let text = keyed(Key::Columns, &letters(one), record.language);
            // The sheets' own places may be in grids, whose letters outrank this line.
            vec![entry(text, stated(record, Key::Columns))]
        }
        _ => sheets
            .into_iter()
            .map(|(player, span)| {
                let key = key_of(record, Key::Columns, player);
                entry(format!("{key}: {}", letters(player)), Some(span))
            })
            .collect(),
    }
}

//! The patterns of lines with no cell and no answer that say what comes next.

use super::Passage;
use super::line::Line;
use super::word::{
    Kind, Mark, Word, has_answer, has_term, has_trait, has_unknown, since, span_of, trim_marks,
    until,
};
use crate::record::claim::{Claim, Subject, What, Who};
use crate::record::words::{Term, Trait};
use crate::record::{Aside, Key, Span};

/// «Морской бой 5×5», «Вторая партия», «Game 2: Ann vs Bob»
pub(super) fn title(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let span =
        span_of(passage.words).filter(|_| are_a_title(passage.words, passage.number.is_some()))?;
    let span = passage.number.map_or(span, |number| number.span.to(span));
    let mut claims = vec![Claim::read(What::Aside(Aside::Title), span)];
    claims.extend(super::statements::statements(passage));
    Some(claims)
}

pub(in crate::record) fn is_title(line: &str) -> bool {
    let line = Line::of(
        line,
        Span::within(
            line,
            line.trim_start_matches(['\u{feff}', ' '])
                .trim_start_matches("##")
                .trim_start_matches("#"),
        ),
    );
    are_a_title(&line.words, line.number.is_some())
}

fn are_a_title(words: &[Word], is_numbered: bool) -> bool {
    use Term::{Game, Numeral, Ordinal, OrdinalFirst, Title};
    let words = &words[words.iter().take_while(|word| word.is_silent()).count()..];
    let names = |word: &&Word| {
        matches!(
            word.kind,
            Kind::Term(Title | Game | Ordinal | OrdinalFirst | Numeral(_))
                | Kind::Number(_)
                | Kind::Mark(Mark::Number)
        )
    };
    let (title, rest) = words.split_at(words.iter().take_while(names).count());
    let is_counted = is_numbered
        || title
            .iter()
            .any(|word| !matches!(word.term(), Some(Title | Game)));
    let is_numbered_game = has_term(title, |term| term == Game) && is_counted;
    let names_rivals = rest
        .iter()
        .any(|word| word.is(Term::Versus) || word.is_mark(Mark::Dash));
    let is_closed = rest
        .first()
        .is_none_or(|next| next.is_silent() || matches!(next.kind, Kind::Size(..)));
    // «Морской бой — лучшая игра» only praises it.
    let is_remark = !is_counted
        && rest.first().is_some_and(|next| next.is_mark(Mark::Dash))
        && has_term(rest, |term| term == Game);
    let has_play = has_answer(rest)
        || rest
            .iter()
            .any(|word| matches!(word.kind, Kind::Cell(cell) if !cell.loose));
    (has_term(title, |term| term == Title) || is_numbered_game)
        && (is_closed || is_numbered_game && names_rivals)
        && !(has_play || is_remark || rest.iter().any(|word| word.is_mark(Mark::Question)))
}

/// «Лена:» with nothing after it.
pub(super) fn lone_label(passage: Passage<'_>) -> Option<Claim> {
    let voice = passage
        .voice
        .filter(|voice| voice.frame == crate::record::claim::Frame::Line)?;
    Some(Claim::read(
        What::Heading(Some(Who::Label(voice.label)), Subject::Either),
        voice.label,
    ))
}

/// «Корабли Андрея.», «Ходит Юля», «Мои выстрелы», «Листок Пети», or a name by itself.
/// Beside play, a sentence heads nothing but ships.
pub(super) fn heading(passage: Passage<'_>, is_beside_play: bool) -> Option<Claim> {
    // «Лена (о — вода, ■ — корабль)»
    let words = trim_marks(passage.words)
        .split(|word| word.is_mark(Mark::Open))
        .next()?;
    let all = trim_marks(passage.words);
    let words = if has_answer(all)
        || all.iter().any(Word::is_cell)
        || words.iter().any(|word| word.player().is_some())
            && has_term(words, |term| term == Term::Shoot)
    {
        words
    } else {
        all
    };
    // «Выстрелы Лены: А1 мимо, Б2 ранил»
    let label = until(words, |word| word.is_mark(Mark::Colon));
    let lists_shots = label.len() <= 4 && has_term(label, |term| term == Term::Key(Key::Shots));
    let (words, is_beside_play) = if lists_shots {
        (label, false)
    } else {
        (words, is_beside_play)
    };
    let span = span_of(words).filter(|_| !has_answer(words) && !words.iter().any(Word::is_cell))?;
    let says = |wanted: fn(Term) -> bool| has_term(words, wanted);
    let is_plain = !has_unknown(words);
    // «Кирилл свой листок выкинул, так что вот мои корабли:»
    let last = since(words, Word::ends_clause);
    let is_owned =
        has_term(last, Term::speaks_of_ships) && last.iter().any(|word| word.who().is_some());
    let own = if is_owned { last } else { words };
    let mut names = own.iter().filter_map(Word::player);
    let first = names.next();
    let is_shared = names.any(|player| Some(player) != first);
    let named = own.iter().find(|word| word.player().is_some());
    let pronoun = own
        .iter()
        .find(|word| word.who().is_some() && !word.is(Term::You) || word.has(Trait::Own));
    let stranger = own.windows(2).find(|pair| {
        pair[0].is(Term::Key(Key::Fleet))
            && pair[1].is_unknown()
            && pair[1].is_capitalised(passage.text)
    });
    let who = named
        .or(pronoun)
        .map(|word| word.who().unwrap_or(Who::Me(word.span)))
        .or(stranger.map(|pair| Who::Label(pair[1].span)));
    let is_sheet =
        has_trait(words, Trait::Sheet) && named.is_some() || says(|term| term == Term::Named);
    let subject = match () {
        // «Соперник: Маша» on a sheet heads nothing.
        () if words[0].is(Term::Opponent) && named.is_some() => return None,
        () if says(|term| term == Term::Key(Key::Shots)) && (is_plain || words.len() <= 4) => {
            Subject::Shots
        }
        () if is_sheet && is_plain => Subject::Either,
        () if says(|term| term.speaks_of_ships() || term == Term::Key(Key::Board)) => {
            Subject::Fleet
        }
        () if says(|term| term == Term::Shoot) && is_plain => Subject::Shots,
        () if is_plain
            && words.iter().all(|word| {
                word.term().is_none_or(Term::is_filler)
                    || word.who().is_some()
                    || word.is_one_letter(passage.text)
            }) =>
        {
            Subject::Either
        }
        () => Subject::Mention,
    };
    let is_section = says(|term| {
        matches!(
            term,
            Term::Key(Key::Fleet | Key::Ships | Key::Shots) | Term::Shoot
        )
    }) && (is_plain || words.len() <= 3);
    let heads = match subject {
        Subject::Fleet => who.is_some() || is_section,
        Subject::Shots => !is_beside_play && (who.is_some() || is_section),
        Subject::Either => !is_beside_play && who.is_some(),
        Subject::Mention => named.is_some(),
    };
    let subject = if is_shared && who.is_some() {
        Subject::Mention
    } else {
        subject
    };
    heads.then(|| Claim::read(What::Heading(who, subject), span))
}

//! The patterns of lines with no cell and no answer that say what comes next.

use super::Passage;
use super::line::Line;
use super::pattern::*;
use super::statements::statements;
use crate::record::claim::{Claim, Frame, Subject, What, Who};
use crate::record::{Aside, Span};

/// «Морской бой 5×5», «Вторая партия», «Game 2: Ann vs Bob»
pub(super) fn title(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let Passage { words, number, .. } = passage;
    let span = words
        .span()
        .filter(|_| are_a_title(words, number.is_some()))?;
    let span = number.map_or(span, |number| number.span.to(span));
    let title = Claim::read(What::Aside(Aside::Title), span);
    Some([vec![title], statements(passage)].concat())
}

pub(crate) fn is_title(text: &str) -> bool {
    let words = text
        .trim_start_matches(['\u{feff}', ' '])
        .trim_start_matches('#');
    let line = Line::of(text, Span::within(text, words), &Default::default());
    are_a_title(&line.words, line.number.is_some())
}

fn are_a_title(words: &[Word], is_numbered: bool) -> bool {
    let words = words.skip(words.leading(Silent));
    let count = Ordinal | OrdinalFirst | Numeral | Figure | NumberSign;
    let (title, rest) = words.split_at(words.leading(Term::Title | Game | count));
    let is_counted = is_numbered || title.has(count);
    let is_numbered_game = is_counted && title.has(Game);
    // «Морской бой — лучшая игра» only praises it.
    let is_remark = !is_counted && rest.opens(Dash) && rest.has(Game);
    (title.has(Term::Title) || is_numbered_game)
        && (!rest.opens(!(Silent | BoardSize)) || is_numbered_game && rest.has(Versus | Dash))
        && !(is_remark || rest.has(PlainAnswer | SureCell | Question))
}

/// «Лена:» with nothing after it.
pub(super) fn lone_label(passage: Passage<'_>) -> Option<Claim> {
    let name = passage.voice.filter(|own| own.frame == Frame::Line)?.label;
    let heading = What::Heading(Some(Who::Label(name)), Subject::Either);
    Some(Claim::read(heading, name))
}

/// «Корабли Андрея.», «Ходит Юля», «Мои выстрелы», «Листок Пети», or a name by itself.
/// Beside play, a sentence heads nothing but ships.
pub(super) fn heading(sentence: &[Word], mut is_beside_play: bool) -> Option<Claim> {
    let (mut words, play) = (sentence.trimmed(), PlainAnswer | AnyCell);
    // «Лена (о — вода, ■ — корабль)»
    let outside = words.parted(Open).next()?;
    if words.has(play) || outside.has(Name) && outside.has(Shoot) {
        words = outside;
    }
    // «Выстрелы Лены: А1 мимо, Б2 ранил»
    let label = words.until(Colon);
    if label.len() <= 4 && label.has(Key::Shots) {
        (words, is_beside_play) = (label, false);
    }
    let span = words.span().filter(|_| !words.has(play))?;
    // «Кирилл свой листок выкинул, так что вот мои корабли:»
    let last = words.since(ClauseEnd);
    let own = if last.has(OfShips) && last.has(Person) {
        last
    } else {
        words
    };
    let (named, is_plain) = (own.find(Name), !words.has(Unknown));
    let stranger = own
        .position((Key::Fleet, Proper))
        .map(|at| Who::Label(own[at + 1].span));
    let word = named.or(own.find(Person & !You | Trait::Own));
    let who = word
        .map(|word| word.who().unwrap_or(Who::Me(word.span)))
        .or(stranger);
    let is_sheet = words.has(Trait::Sheet) && named.is_some() || words.has(Named);
    let subject = match () {
        // «Соперник: Маша» on a sheet heads nothing.
        () if words.opens(Opponent) && named.is_some() => return None,
        () if words.has(Key::Shots) && (is_plain || words.len() <= 4) => Subject::Shots,
        () if is_plain && is_sheet => Subject::Either,
        () if words.has(OfShips | Key::Board) => Subject::Fleet,
        () if is_plain && words.has(Shoot) => Subject::Shots,
        () if is_plain && words.all(!Known | Small | Person | OneLetter) => Subject::Either,
        () => Subject::Mention,
    };
    let is_section = words.has(FleetKey | Key::Shots | Shoot) && (is_plain || words.len() <= 3);
    let heads = match subject {
        Subject::Fleet => who.is_some() || is_section,
        Subject::Shots => !is_beside_play && (who.is_some() || is_section),
        Subject::Either => !is_beside_play && who.is_some(),
        Subject::Mention => named.is_some(),
    };
    let is_shared = own
        .each(Name)
        .any(|name| name.player() != named.and_then(Word::player));
    let subject = if is_shared { Subject::Mention } else { subject };
    heads.then(|| Claim::read(What::Heading(who, subject), span))
}

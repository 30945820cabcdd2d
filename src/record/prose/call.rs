//! One call or one answer, once it is known which words are its own.

use super::aims::Spot;
use super::hearing::{Hearing, Stance, hear, is_correction};
use super::passage::Clause;
use super::pattern::*;
use super::{Passage, slips};
use crate::record::claim::{Claim, Frame, Shot, What};
use crate::record::{Basis, Note, Reply, Said, Unreadable};

/// The call's claim, and any others. `passage` is all of its own words; `shared` is an answer given for several cells.
pub(super) fn call(passage: Passage<'_>, clause: Clause<'_>, shared: Option<Said>) -> Vec<Claim> {
    let (spot, tail, is_message) = (clause.spot, clause.tail, passage.is_message());
    let hearing = match is_message {
        // In a message, only an answer right beside the cell is its own.
        true if !tail.find(!Silent | SentenceEnd).is(PlainAnswer | Not) => Ok(None),
        true => hear(tail, Stance::Alone, passage.text),
        false => hear(
            &[clause.lead, tail].concat(),
            Stance::AfterCell,
            passage.text,
        ),
    };
    let mut basis = Basis::Read;
    let (mut reply, mut more) = match hearing {
        Ok(Some(Hearing { heard, is_disputed })) => {
            let sentence = tail.until(SentenceEnd).span().unwrap_or(spot.aim.span);
            let is_far =
                heard.certainty == Basis::Wordy && heard.said.answer.span.start() > sentence.end();
            // «В3, нет, В2»
            let may_correct = heard.certainty == Basis::Faint && tail.closes(Comma);
            if is_disputed || is_far || may_correct || heard.certainty == Basis::Hedged {
                basis = Basis::Guessed;
            }
            match slips::mistyped_correction(tail, passage.text) {
                Some(typo) => (Reply::Unreadable, vec![typo]),
                None => (Reply::Said(heard.said), Vec::new()),
            }
        }
        Ok(None) if is_message => (Reply::Missing, lone_answer(passage, tail)),
        Ok(None) => (shared.map_or(Reply::Missing, Reply::Said), Vec::new()),
        Err(muddle) => {
            let mut more = vec![Claim::note(Note::unreadable(muddle.value), muddle.span)];
            more.extend((muddle.value == Unreadable::Cell).then(|| slips::lost_call(muddle.span)));
            (Reply::Unreadable, more)
        }
    };
    let (mut manner, corrects) = manner(passage, spot, reply);
    let is_labelled = (clause.who.is_some() || passage.voice.is_some())
        && !(is_message || passage.words.until(AnyCell).has(Unknown));
    if is_labelled && (reply == Reply::Unreadable || tail.has(Term::OffBoard | Term::Column)) {
        (manner, basis) = (Basis::Exact, Basis::Exact);
    } else if reply == Reply::Unreadable && manner >= Basis::Wordy && passage.number.is_none() {
        (reply, more) = (Reply::Missing, Vec::new());
    } else if reply == Reply::Missing
        && let Some(typo) = slips::unknown_answer(passage, clause)
    {
        (reply, manner, more) = (Reply::Unreadable, Basis::Exact, vec![typo]);
    }
    if is_in_a_shots_place(passage) && !tail.until(SentenceEnd | Open).has(Term::Unreal) {
        manner = manner.min(if passage.style.is_story {
            Basis::Read
        } else {
            Basis::Exact
        });
    }
    let is_framed = passage.voice.is_some_and(|own| own.frame != Frame::Line);
    let is_plain = manner == Basis::Exact && (is_framed || is_message);
    if basis == Basis::Read && is_plain && !passage.style.has_legend {
        basis = Basis::Exact;
    }
    let shot = Shot {
        corrects,
        ..Shot::new(clause.who, spot.aim, reply, manner)
    };
    more.insert(0, Claim::new(What::Call(shot), spot.aim.span, basis));
    more
}

/// A cell is never talk where the other shots have theirs: after a player's name, or at the head of its line with an answer.
fn is_in_a_shots_place(passage: Passage<'_>) -> bool {
    let (head, rest) = passage.words.split_at(passage.words.until(AnyCell).len());
    let is_labelled = passage.voice.is_some_and(|own| own.frame == Frame::Line);
    let is_answered = rest.skip(1).find(!Separator).is(PlainAnswer);
    let is_placed = match head.is_empty() {
        true => is_labelled || is_answered,
        false => head.opens(Actor & Name | Me) && head[1..].all(Separator),
    };
    // «Лена стреляет в Д4 — капут», «три промаха: Лена В2, …»
    let is_real = passage.style.is_story && !head.since(SentenceEnd).has(Hedging);
    let head = head.since(SentenceEnd | Colon | Comma);
    let is_told = head.opens((Actor, Shoot)) && head[2..].all(Preposition | To | Separator)
        || head.opens(Actor & Name) && head[1..].all(Dash);
    (is_placed && passage.style.is_log() || is_told && is_real) && rest.opens(SureCell)
}

/// Goes by the cell's own sentence, and for a whole shot only as far as the clause of its answer. With it, whether the cell corrects another.
fn manner(passage: Passage<'_>, spot: &Spot, reply: Reply) -> (Basis, bool) {
    let (Passage { words, text, .. }, cell) = (passage, spot.aim.span);
    let (before, rest) = words.split_at(words.before(cell.start()));
    let (head, rest) = (before.since(SentenceEnd), rest.skip(spot.words.len()));
    // «Миша, кажется, в Д4»
    let is_unsure = head
        .parted(ClauseEnd)
        .any(|clause| clause.are(Trait::Hedge));
    let (head, tail) = match reply.span().map(|answer| rest.before(answer.start())) {
        Some(at) => (
            head.since(Comma | Colon),
            &rest[..at + rest[at..].until(ClauseEnd).len()],
        ),
        None => (head, rest.until(SentenceEnd)),
    };
    let (own, is_open) = ([head, tail].concat(), reply == Reply::Missing);
    let is_asked = rest.get(tail.len()).is(Question) && own.has(Unknown | WAS | Trait::Sheet);
    let is_told = own.has(Known & !(Small | AnyAnswer | Not | Term::Correction | Actor));
    let is_starred = text[..cell.start()].ends_with('*') != text[cell.end()..].starts_with('*');
    let corrects = is_starred || is_correction(head) && !is_told && !tail.has(Unknown);
    let corrects = is_open && corrects && passage.style.is_dialogue;
    let manner = match () {
        () if is_unsure || own.has(Hedging) || is_open && is_asked => Basis::Hedged,
        () if corrects || own.has(Unknown) => Basis::Wordy,
        () if is_open && own.has(Or | Not | FaintAnswer | Answering) => Basis::Wordy,
        () if is_open && spot.loose => Basis::Loose,
        () if is_told => Basis::Read,
        () => Basis::Exact,
    };
    (manner, corrects)
}

/// An answer with no cell of its own: the reply in a dialogue.
pub(super) fn lone_answer(passage: Passage<'_>, words: &[Word]) -> Vec<Claim> {
    // «не» by itself is «нет».
    let no = words.find(Not).filter(|_| words.trimmed().are(Not));
    let no = no.map(|not| [not.up_to(not, Kind::Term(NO))]);
    let said = no.as_ref().map_or(words, |no| no);
    Vec::from_iter(match hear(said, Stance::Alone, passage.text) {
        Ok(Some(Hearing { heard, is_disputed })) => {
            let claim = if words.has(Unknown) && heard.certainty > Basis::Defined {
                Claim::read
            } else {
                Claim::exact
            };
            Some(claim(What::Answer(heard), heard.said.answer.span).guessed_if(is_disputed))
        }
        Ok(None) => words.find(PlainAnswer).and(words.span()).map(Claim::talk),
        Err(muddle) => {
            let note = Box::new(Note::unreadable(muddle.value));
            Some(Claim::read(What::Muddle(note), muddle.span))
        }
    })
}

//! One call or one answer, once it is known which words are its own.

use super::aims::Spot;
use super::hearing::{Hearing, Setting, hear, is_correction};
use super::word::{
    Kind, Mark, Word, has_answer, has_term, has_unknown, is_hedged, since, span_of, trim_marks,
    until,
};
use super::{Passage, slips};
use crate::game::Answer;
use crate::record::claim::{Certainty, Claim, Frame, Manner, Shot, What, Who};
use crate::record::words::{Term, Trait};
use crate::record::{Basis, Note, Reply, Said, Unreadable};

/// One cell with the words that lead to it and follow it. `passage` is all of the call's own words.
pub(super) fn call(
    passage: Passage<'_>,
    spot: &Spot,
    who: Option<Who>,
    lead: &[Word],
    tail: &[Word],
    shared: Option<Said>,
) -> Vec<Claim> {
    let is_message = passage.habit.is_dialogue && passage.voice.is_some();
    let mut shot = Shot {
        who,
        aim: spot.aim,
        reply: Reply::Missing,
        manner: Manner::Bare,
    };
    let own = [lead, tail].concat();
    // In a message, only an answer right beside the cell is its own.
    let is_beside = tail
        .iter()
        .find(|word| !word.is_silent() || word.ends_sentence())
        .is_some_and(|word| word.plain_answer().is_some() || word.is(Term::Not));
    let hearing = match is_message {
        true if !is_beside => Ok(None),
        true => hear(tail, Setting::Alone, passage.text),
        false => hear(&own, Setting::AfterCell, passage.text),
    };
    let (mut basis, mut more) = (Basis::Read, Vec::new());
    match hearing {
        Ok(Some(Hearing { heard, is_disputed })) => {
            shot.reply = Reply::Said(heard.said);
            let is_far = heard.certainty == Certainty::Doubtful
                && heard.said.answer.span.start()
                    > span_of(until(tail, Word::ends_sentence))
                        .unwrap_or(spot.aim.span)
                        .end();
            basis = if is_disputed || is_far || heard.certainty == Certainty::Talk {
                Basis::Guessed
            } else {
                basis
            };
            if let Some(typo) = slips::mistyped_correction(passage, tail) {
                (shot.reply, more) = (Reply::Unreadable, vec![typo]);
            }
        }
        Ok(None) if is_message => more = lone_answer(passage, tail),
        Ok(None) => shot.reply = shared.map_or(Reply::Missing, Reply::Said),
        Err(muddle) => {
            shot.reply = Reply::Unreadable;
            more.push(Claim::note(Note::unreadable(muddle.value), muddle.span));
            more.extend(
                (muddle.value == Unreadable::Cell).then(|| slips::unreadable_call(muddle.span)),
            );
        }
    }
    shot.manner = manner(passage, spot, shot.reply);
    let is_labelled = (who.is_some() || passage.voice.is_some())
        && !is_message
        && !has_unknown(until(passage.words, Word::is_cell));
    if is_labelled
        && (shot.reply == Reply::Unreadable
            || has_term(tail, |term| matches!(term, Term::OffBoard | Term::Column)))
    {
        (shot.manner, basis) = (Manner::Bare, Basis::Exact);
    } else if shot.manner >= Manner::Wordy
        && shot.reply == Reply::Unreadable
        && passage.number.is_none()
    {
        (shot.reply, more) = (Reply::Missing, Vec::new());
    } else if shot.reply == Reply::Missing
        && let Some(typo) = slips::unknown_answer(passage, spot, who, tail)
    {
        (shot.reply, shot.manner, more) = (Reply::Unreadable, Manner::Bare, vec![typo]);
    }
    let is_framed = passage
        .voice
        .is_some_and(|voice| voice.frame != Frame::Line)
        || !has_unknown(passage.words);
    if basis == Basis::Read && shot.manner == Manner::Bare && is_framed && !passage.habit.has_legend
    {
        basis = Basis::Exact;
    }
    [Claim {
        basis,
        ..Claim::read(What::Call(shot), spot.aim.span)
    }]
    .into_iter()
    .chain(more)
    .collect()
}

/// Goes by the cell's own sentence, and for a whole shot only as far as the clause of its answer.
fn manner(passage: Passage<'_>, spot: &Spot, reply: Reply) -> Manner {
    let at = |span: crate::record::Span| {
        passage
            .words
            .partition_point(|word| word.span.start() < span.start())
    };
    let (cell, after_cell) = (at(spot.aim.span), at(spot.aim.span) + spot.words.len());
    let head = since(&passage.words[..cell], Word::ends_sentence);
    // «Миша, кажется, в Д4»
    let is_unsure = head
        .split(Word::ends_clause)
        .any(|clause| matches!(clause, [word] if word.has(Trait::Hedge)));
    let rest = passage.words.get(after_cell..).unwrap_or_default();
    let (head, tail) = match reply.span() {
        Some(answer) => {
            let reach = at(answer).saturating_sub(after_cell).min(rest.len());
            (
                since(head, |word| {
                    matches!(word.mark(), Some(Mark::Comma | Mark::Colon))
                }),
                &rest[..reach + until(&rest[reach..], Word::ends_clause).len()],
            )
        }
        None => (head, until(rest, Word::ends_sentence)),
    };
    let any = |wanted: &dyn Fn(&Word) -> bool| head.iter().chain(tail).any(wanted);
    let is_asked = rest
        .get(tail.len())
        .is_some_and(|word| word.is_mark(Mark::Question));
    let is_told = any(&|word| {
        word.term().is_some_and(|term| {
            !term.is_filler()
                && term.possible_answer().is_none()
                && !matches!(term, Term::Not | Term::Correction)
        }) && !word.may_act()
    });
    let is_starred = passage.text[..spot.aim.span.start()].ends_with('*')
        != passage.text[spot.aim.span.end()..].starts_with('*');
    let is_aside = any(&|word| {
        matches!(
            word.term(),
            Some(Term::Or | Term::Not | Term::Faint(_) | Term::Answering)
        )
    });
    let is_open = reply == Reply::Missing;
    match () {
        () if is_unsure
            || is_hedged(head)
            || is_hedged(tail)
            || is_asked
                && is_open
                && any(&|word| {
                    word.is_unknown()
                        || word.is(Term::Faint(Answer::Repeat))
                        || word.has(Trait::Sheet)
                }) =>
        {
            Manner::Hedged
        }
        () if is_open
            && passage.habit.is_dialogue
            && (is_starred || is_correction(head) && !is_told && !has_unknown(tail)) =>
        {
            Manner::Correcting
        }
        () if any(&Word::is_unknown) || is_open && is_aside => Manner::Wordy,
        () if is_open && spot.loose => Manner::Loose,
        () if is_told => Manner::Told,
        () => Manner::Bare,
    }
}

/// An answer with no cell of its own: the reply in a dialogue.
pub(super) fn lone_answer(passage: Passage<'_>, words: &[Word]) -> Vec<Claim> {
    // «не» by itself is «нет».
    let no = matches!(trim_marks(words), [not] if not.is(Term::Not)).then(|| {
        [Word {
            kind: Kind::Term(Term::Faint(Answer::Miss)),
            ..trim_marks(words)[0]
        }]
    });
    let claim = match hear(
        no.as_ref().map_or(words, |no| no),
        Setting::Alone,
        passage.text,
    ) {
        Ok(Some(Hearing { heard, is_disputed })) => {
            let basis = match (is_disputed, has_unknown(words)) {
                (true, _) => Basis::Guessed,
                (_, true) => Basis::Read,
                _ => Basis::Exact,
            };
            Some(Claim {
                basis,
                ..Claim::read(What::Answer(heard), heard.said.answer.span)
            })
        }
        Ok(None) => span_of(words)
            .filter(|_| has_answer(words))
            .map(Claim::talk),
        Err(muddle) => Some(Claim::read(
            What::Muddle(Box::new(Note::unreadable(muddle.value))),
            muddle.span,
        )),
    };
    claim.into_iter().collect()
}

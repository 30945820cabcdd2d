//! The parts of a claim about calls and answers.

use super::Who;
use crate::game::{Answer, Player};
use crate::record::{Aim, Reply, Said, Span, Spanned, WrittenCell};

#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct Shot {
    pub(in crate::record) who: Option<Who>,
    pub(in crate::record) aim: Spanned<Aim>,
    pub(in crate::record) reply: Reply,
    pub(in crate::record) manner: Manner,
}

#[derive(Clone, Debug)]
pub(in crate::record) struct Log {
    pub(in crate::record) lines: Vec<LogLine>,
    /// Whose each of its two names turns out to be.
    pub(in crate::record) players: [Option<Player>; 2],
}

#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct LogLine {
    pub(in crate::record) number: Option<Spanned<u32>>,
    /// Which of the two names it has.
    pub(in crate::record) name: Spanned<u8>,
    pub(in crate::record) cell: Spanned<WrittenCell>,
    pub(in crate::record) answer: Spanned<Answer>,
}

impl Shot {
    pub(in crate::record) fn new(
        who: Option<Who>,
        aim: Spanned<Aim>,
        reply: Reply,
        manner: Manner,
    ) -> Self {
        Self {
            who,
            aim,
            reply,
            manner,
        }
    }
}

impl Log {
    /// Each place where one of the two names stands.
    pub(in crate::record) fn names(&self, which: u8) -> impl Iterator<Item = Span> {
        let own = self
            .lines
            .iter()
            .filter(move |line| line.name.value == which);
        own.map(|line| line.name.span)
    }
}

/// How a call is worded, plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::record) enum Manner {
    Bare,
    /// In known words: «стреляет в А1».
    Told,
    /// «в 5» or «5Б» with no answer, which may be no cell.
    Loose,
    /// «*в6», «ой, нет, в6»: in place of the speaker's open call.
    Correcting,
    /// Among unknown words.
    Wordy,
    /// Wished, supposed or asked about.
    Hedged,
}

/// How surely a word is an answer, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::record) enum Certainty {
    /// «мимо шёл кот»
    Talk,
    /// «нет», «было»: everyday words.
    Faint,
    /// Among unknown words.
    Doubtful,
    Firm,
    Quoted,
    /// The record's legend gives it this meaning, so it outranks any other word.
    Defined,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct Heard {
    pub(in crate::record) said: Said,
    pub(in crate::record) certainty: Certainty,
    /// «попал», which «убил» may complete.
    pub(in crate::record) may_be_sunk: bool,
    /// It follows «ой» or «вернее».
    pub(in crate::record) corrects: bool,
}

impl Heard {
    pub(in crate::record) fn firm(said: Said) -> Self {
        Self {
            said,
            certainty: Certainty::Firm,
            may_be_sunk: false,
            corrects: false,
        }
    }

    pub(in crate::record) fn answer(self) -> Answer {
        self.said.answer.value
    }

    /// One answer from two, unless they disagree.
    pub(in crate::record) fn followed_by(self, next: Self) -> Option<Self> {
        let (earlier, later) = (self.said.answer, next.said.answer);
        match (earlier.value, later.value) {
            (one, other) if one == other => Some(Self {
                may_be_sunk: self.may_be_sunk && next.may_be_sunk,
                ..self
            }),
            _ if next.certainty == Certainty::Defined => Some(next),
            _ if next.corrects => {
                let at_first = self.said.at_first.or(Some(earlier));
                Some(Self {
                    said: Said {
                        at_first,
                        ..next.said
                    },
                    ..next
                })
            }
            (Answer::Hit, Answer::Sunk) if self.may_be_sunk => Some(next),
            (Answer::Sunk, Answer::Hit) if next.may_be_sunk => Some(self),
            // «повтор, там было мимо» and «мимо (повтор)» only add a remark.
            (Answer::Repeat, _) | (_, Answer::Repeat) => Some(self),
            _ => None,
        }
    }
}

//! The parts of a claim about calls and answers.

use super::Who;
use crate::game::{Answer, Player};
use crate::record::{Aim, Basis, Reply, Said, Span, Spanned, WrittenCell};

#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct Shot {
    pub(in crate::record) who: Option<Who>,
    pub(in crate::record) aim: Spanned<Aim>,
    pub(in crate::record) reply: Reply,
    /// How it is worded.
    pub(in crate::record) manner: Basis,
    /// «*в6», «ой, нет, в6»: in place of the speaker's open call.
    pub(in crate::record) corrects: bool,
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
        manner: Basis,
    ) -> Self {
        Self {
            who,
            aim,
            reply,
            manner,
            corrects: false,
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

#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct Heard {
    pub(in crate::record) said: Said,
    pub(in crate::record) certainty: Basis,
    /// «попал», which «убил» may complete.
    pub(in crate::record) may_be_sunk: bool,
    /// It follows «ой» or «вернее».
    pub(in crate::record) corrects: bool,
}

impl Heard {
    pub(in crate::record) fn firm(said: Said) -> Self {
        Self {
            said,
            certainty: Basis::Exact,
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
            _ if next.certainty == Basis::Defined => Some(next),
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

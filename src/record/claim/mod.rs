//! What one line or clause says, before it is set beside the rest of the game.
//!
//! The grammar and the prose patterns make claims; `assemble` makes a record of them.

mod people;
mod play;
mod ships;

pub(super) use people::{Frame, Party, Voice, Who};
pub(super) use play::{Heard, Log, LogLine, Shot};
pub(super) use ships::{Extent, Grid, Item, Join, Odd, Ships};

use super::{Aside, Basis, Key, Note, Reply, Span, Spanned, Suggestion, WrittenCell};
use crate::game::{Heading, Letter, Player, Preset, Rule, Seal, SealKey};

#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub(super) what: What,
    pub(super) span: Span,
    pub(super) basis: Basis,
    /// Who says it, where the line or its frame tells.
    pub(super) voice: Option<Voice>,
    /// Whose it turns out to be, once all the claims are set side by side.
    pub(super) party: Party,
}

#[derive(Clone, Debug)]
pub(super) enum What {
    /// The number that opens a line, with that line. It comes before the line's other claims.
    Number(u32, Span),
    Call(Shot),
    /// More whole shots straight after one, in a record that is plain throughout.
    Log(Box<Log>),
    /// An answer that stands apart from any cell.
    Answer(Heard),
    /// Words that may have been meant as such an answer, and why they cannot be read.
    Muddle(Box<Note>),
    /// A numbered line that cannot be read. It is a call if the log counts it as one.
    Garbled(Box<Note>),
    Ships(Box<Ships>),
    Grid(Box<Grid>),
    /// Cells that a sheet of shots has crossed, or else dotted.
    Marks {
        are_hits: bool,
        cells: Vec<Spanned<WrittenCell>>,
    },
    /// Cells that a player has crossed, or else dotted, on their own field; with neither, they are unknown.
    FleetMarks {
        owner: Who,
        are_hits: Option<bool>,
        cells: Vec<Spanned<WrittenCell>>,
    },
    /// Whose and what the next lines are.
    Heading(Option<Who>, Subject),
    Players(Vec<Span>),
    Setting(Box<Setting>, Basis),
    /// `is_final` unless it is said in passing, and counts only if no call follows.
    Outcome {
        who: Who,
        outcome: Outcome,
        is_final: bool,
    },
    /// Whom the person in charge gives the game; none for a draw.
    Decision(Option<Who>),
    Secret(Option<Who>, Box<Secret>),
    /// Words that say nothing of the game.
    Chatter,
    /// An offer of another game.
    Rematch,
    /// Words on a line of rules that set no known rule.
    UnknownRule,
    /// Headers come first: below the shots, such a line is talk unless it `is_near` a key.
    UnknownHeader {
        key: Span,
        suggestion: Option<Box<Suggestion>>,
        is_near: bool,
    },
    /// A key whose line could not be read.
    Doubted(Key),
    Note(Box<Note>),
    Aside(Aside),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Fleet,
    Shots,
    /// Just the name: what follows will tell.
    Either,
    /// A sentence that names the player, and may lead to their fleet.
    Mention,
}

#[derive(Clone, Debug)]
pub(super) enum Setting {
    Preset(Preset),
    Rule(Rule),
    /// With no name, of both sheets.
    Columns(Option<Who>, Letters),
    First(Who),
}

/// A sheet's letters, before the board's width is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Letters {
    Listed(Heading),
    Range(Letter, Letter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Wins,
    Loses,
    Resigns,
    WinsByResignation,
    SeesFleet,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Secret {
    Seal(Seal),
    Key(SealKey),
}

impl Claim {
    pub(super) fn new(what: What, span: Span, basis: Basis) -> Self {
        let (voice, party) = (None, Party::Nobody);
        Self {
            what,
            span,
            basis,
            voice,
            party,
        }
    }

    pub(super) fn exact(what: What, span: Span) -> Self {
        Self::new(what, span, Basis::Exact)
    }

    pub(super) fn read(what: What, span: Span) -> Self {
        Self::new(what, span, Basis::Read)
    }

    pub(super) fn guessed_if(mut self, is_doubtful: bool) -> Self {
        if is_doubtful {
            self.basis = Basis::Guessed;
        }
        self
    }

    pub(super) fn note(note: Note, span: Span) -> Self {
        Self::read(What::Note(Box::new(note)), span)
    }

    pub(super) fn talk(span: Span) -> Self {
        Self::note(Note::SkippedText, span)
    }

    pub(super) fn shot(&self) -> Option<&Shot> {
        match &self.what {
            What::Call(shot) => Some(shot),
            _ => None,
        }
    }

    /// Whose it turns out to be.
    pub(super) fn player(&self) -> Option<Player> {
        Some(self.party.player()?.value)
    }

    pub(super) fn is_in(&self, frame: Frame) -> bool {
        self.voice.is_some_and(|voice| voice.frame == frame)
    }

    /// A call with no unknown or hedging word.
    pub(super) fn is_clear_call(&self) -> bool {
        self.shot().is_some_and(|shot| shot.manner <= Basis::Read)
    }

    /// A call with its answer.
    pub(super) fn is_whole_shot(&self) -> bool {
        self.shot().is_some_and(|shot| shot.reply != Reply::Missing)
    }

    /// The name over the message in which a player makes it.
    pub(super) fn sender(&self) -> Option<Span> {
        let is_own = self.is_play() && self.party.player().is_some();
        Some(self.voice.filter(|_| is_own)?.label)
    }

    /// Whoever it is about, as written.
    pub(super) fn who(&self) -> Option<Who> {
        match &self.what {
            What::Call(Shot { who, .. }) | What::Heading(who, _) | What::Secret(who, _) => *who,
            What::Ships(ships) => ships.owner,
            What::Outcome { who, .. } | What::FleetMarks { owner: who, .. } => Some(*who),
            What::Decision(who) => *who,
            What::Setting(setting, _) => match **setting {
                Setting::Columns(who, _) => who,
                Setting::First(who) => Some(who),
                Setting::Preset(_) | Setting::Rule(_) => None,
            },
            _ => None,
        }
    }

    /// It tells whose the next lines are.
    pub(super) fn is_heading(&self) -> bool {
        matches!(self.what, What::Heading(_, subject) if subject != Subject::Mention)
    }

    /// A call, an answer, ships or a grid.
    pub(super) fn is_play(&self) -> bool {
        use What::{Answer, Call, Grid, Marks, Ships};
        matches!(
            self.what,
            Call(_) | Answer(_) | Ships(_) | Grid(_) | Marks { .. }
        )
    }
}

impl Secret {
    /// A seal, or else a key.
    pub(super) fn parse(key: Key, digits: &str) -> Option<Self> {
        match key {
            Key::Seal => Seal::parse(digits).map(Self::Seal),
            _ => SealKey::parse(digits).map(Self::Key),
        }
    }

    /// Whether the value is like one, though it may be miscopied.
    pub(super) fn may_be(value: &str) -> bool {
        !value.contains(' ') && value.contains(|c: char| c.is_ascii_digit())
    }
}

impl What {
    /// Those with no other words among them.
    pub(super) fn ships(owner: Option<Who>, items: Vec<Item>, cue: Basis) -> Self {
        let odd_words = Vec::new();
        Self::Ships(Box::new(Ships {
            owner,
            items,
            odd_words,
            cue,
        }))
    }

    /// One that is stated outright.
    pub(super) fn outcome(who: Who, outcome: Outcome) -> Self {
        let is_final = true;
        Self::Outcome {
            who,
            outcome,
            is_final,
        }
    }

    pub(super) fn setting(setting: Setting, strength: Basis) -> Self {
        Self::Setting(Box::new(setting), strength)
    }
}

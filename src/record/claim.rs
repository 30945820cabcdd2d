//! What one line or clause says, before it is set beside the rest of the game.
//!
//! The grammar and the prose patterns make claims; `assemble` makes a record of them.

use smallvec::{SmallVec, smallvec};

use super::{Aim, Aside, Basis, Key, Note, Reply, Said, Span, Spanned, Suggestion, WrittenCell};
use crate::game::{Answer, Cell, Heading, Letter, Player, Preset, Rule, Seal, SealKey, Size};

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
    /// Whose and what the next lines are.
    Heading(Option<Who>, Subject),
    Players(Vec<Span>),
    Setting(Box<Setting>, Strength),
    /// `is_final` unless it is said in passing, and counts only if no call follows.
    Outcome {
        who: Who,
        outcome: Outcome,
        is_final: bool,
    },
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

/// A player as a claim names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Who {
    /// Whatever stands in a name's place.
    Label(Span),
    Named(Spanned<Player>),
    Me(Span),
    You(Span),
    They {
        span: Span,
        is_feminine: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Voice {
    pub(super) label: Span,
    pub(super) frame: Frame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Party {
    Nobody,
    Named(Spanned<Player>),
    /// The name is elsewhere: in a heading, or at the top of a message.
    Carried(Spanned<Player>),
    /// A name that is neither player's.
    Stranger(Span),
}

impl Party {
    pub(super) fn player(self) -> Option<Spanned<Player>> {
        match self {
            Self::Named(player) | Self::Carried(player) => Some(player),
            Self::Nobody | Self::Stranger(_) => None,
        }
    }
}

/// What gave a line its speaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Frame {
    /// A name at its head.
    Line,
    Message,
    /// A name over its column.
    Table,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub(super) who: Option<Who>,
    pub(super) aim: Spanned<Aim>,
    pub(super) reply: Reply,
    pub(super) manner: Manner,
}

#[derive(Clone, Debug)]
pub(super) struct Log {
    pub(super) lines: Vec<LogLine>,
    /// Whose each of its two names turns out to be.
    pub(super) players: [Option<Player>; 2],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LogLine {
    pub(super) number: Option<Spanned<u32>>,
    /// Which of the two names it has.
    pub(super) name: Spanned<u8>,
    pub(super) cell: Spanned<WrittenCell>,
    pub(super) answer: Spanned<Answer>,
}

impl Log {
    /// Each place where one of the two names stands.
    pub(super) fn names(&self, which: u8) -> impl Iterator<Item = Span> {
        let own = self
            .lines
            .iter()
            .filter(move |line| line.name.value == which);
        own.map(|line| line.name.span)
    }
}

/// How a call is worded, plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Manner {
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
pub(super) enum Certainty {
    /// «мимо шёл кот»
    Talk,
    /// «нет», «было»: everyday words.
    Faint,
    /// Among unknown words.
    Doubtful,
    Firm,
    /// After «ответил».
    Reported,
    Quoted,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Heard {
    pub(super) said: Said,
    pub(super) certainty: Certainty,
    /// «попал», which «убил» may complete.
    pub(super) may_be_sunk: bool,
    /// It follows «ой» or «вернее».
    pub(super) corrects: bool,
}

/// A list of ships, or as much of one as a line or a sentence gives.
#[derive(Clone, Debug)]
pub(super) struct Ships {
    pub(super) owner: Option<Who>,
    pub(super) items: Vec<Item>,
    /// Words among the ships that may be mistyped cells.
    pub(super) odd_words: Vec<Odd>,
    pub(super) cue: Cue,
}

/// What shows that some cells are ships, surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cue {
    /// «Флот», «корабли».
    Key,
    /// «мои», «стояли», «двухпалубный».
    Word,
    /// Only that there are several, with nothing else said.
    Bare,
    /// Only that there are several, among unknown words.
    Wordy,
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub(super) cells: SmallVec<[Spanned<WrittenCell>; 2]>,
    pub(super) join: Join,
    /// A label, a bracket, a semicolon or a new line comes before it.
    pub(super) opens_section: bool,
    /// How far the ship runs from its one written cell.
    pub(super) extent: Option<Extent>,
}

/// How the cells of one item are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Join {
    /// Two ends with a dash between.
    Range,
    /// Cell by cell, with `+` or dashes.
    Listed,
    /// Only by spaces, which may mean one ship, two ends or several ships.
    Spaced,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    /// Columns and rows from the written cell to the ship's other end.
    pub(super) reach: (i8, i8),
    /// The cell, and all the words that describe its ship.
    pub(super) span: Span,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Odd {
    pub(super) span: Span,
    /// It is short or has a digit, so it is no mere remark even if the fleet is complete without it.
    pub(super) is_cell_like: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub(super) size: Size,
    pub(super) signs: Vec<Spanned<(Cell, char)>>,
    /// The letters that it declares.
    pub(super) letters: Option<Spanned<Heading>>,
    /// Its rows are labelled, so that any left out are known to be empty.
    pub(super) is_labelled: bool,
    /// A row that is not as wide as the others.
    pub(super) ragged: Option<Span>,
    /// Its heading says that it is a sheet of shots.
    pub(super) shows_shots: bool,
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

/// How plainly a setting is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// Among unknown words, which may give it another meaning.
    Hinted,
    /// In passing: «играли 5 на 5».
    Mentioned,
    /// After its key.
    Keyed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Wins,
    Loses,
    Resigns,
    SeesFleet,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Secret {
    Seal(Seal),
    Key(SealKey),
}

impl Claim {
    pub(super) fn exact(what: What, span: Span) -> Self {
        Self {
            what,
            span,
            basis: Basis::Exact,
            voice: None,
            party: Party::Nobody,
        }
    }

    pub(super) fn read(what: What, span: Span) -> Self {
        Self {
            basis: Basis::Read,
            ..Self::exact(what, span)
        }
    }

    pub(super) fn guessed_if(self, is_doubtful: bool) -> Self {
        let basis = if is_doubtful {
            Basis::Guessed
        } else {
            self.basis
        };
        Self { basis, ..self }
    }

    pub(super) fn note(note: Note, span: Span) -> Self {
        Self::read(What::Note(Box::new(note)), span)
    }

    pub(super) fn talk(span: Span) -> Self {
        Self::note(Note::SkippedText, span)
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
            What::Outcome { who, .. } => Some(*who),
            What::Setting(setting, _) => match **setting {
                Setting::Columns(who, _) => who,
                Setting::First(who) => Some(who),
                Setting::Preset(_) | Setting::Rule(_) => None,
            },
            _ => None,
        }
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

impl What {
    pub(super) fn setting(setting: Setting, strength: Strength) -> Self {
        Self::Setting(Box::new(setting), strength)
    }
}

impl Who {
    pub(super) fn span(self) -> Span {
        match self {
            Self::Named(player) => player.span,
            Self::Label(span) | Self::Me(span) | Self::You(span) | Self::They { span, .. } => span,
        }
    }
}

impl Heard {
    pub(super) fn firm(said: Said) -> Self {
        Self {
            said,
            certainty: Certainty::Firm,
            may_be_sunk: false,
            corrects: false,
        }
    }

    /// One answer from two, unless they disagree.
    pub(super) fn followed_by(self, next: Self) -> Option<Self> {
        let (earlier, later) = (self.said.answer, next.said.answer);
        match (earlier.value, later.value) {
            (one, other) if one == other => Some(Self {
                may_be_sunk: self.may_be_sunk && next.may_be_sunk,
                ..self
            }),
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

impl Item {
    pub(super) fn of_cell(cell: Spanned<WrittenCell>) -> Self {
        Self {
            cells: smallvec![cell],
            join: Join::Spaced,
            opens_section: true,
            extent: None,
        }
    }
}

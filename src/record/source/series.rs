//! Where one game of a chat ends and the next begins.

use crate::game::{Answer, ByPlayer, Player};
use crate::record::assemble::attribute;
use crate::record::claim::{Certainty, Claim, Cue, Manner, What};
use crate::record::read::{Inherited, Reading, read, said};
use crate::record::{Aside, Basis, PresetSource, WrittenCell};

/// The start of a line where the text is to be cut.
pub(super) struct Cut {
    pub(super) offset: usize,
    /// False where only talk comes before it.
    pub(super) ends_game: bool,
    pub(super) inherited: Option<Inherited>,
}

/// One game's course so far.
#[derive(Default)]
struct Course {
    has_calls: bool,
    /// The outline of each fleet that was given before the calls, and whether it has been shown after them.
    given: ByPlayer<Option<[WrittenCell; 2]>>,
    shown: ByPlayer<bool>,
    /// How many ships each player has said to be sunk.
    sunk: ByPlayer<usize>,
    is_large: bool,
    /// Somebody has called twice running, which Hasbro's rules do not allow.
    goes_on_after_hits: bool,
    last_shooter: Option<Player>,
    has_result: bool,
    /// The claim that announces the next game: a title, or a rematch after the end.
    announced: Option<usize>,
    /// The last claim that is surely this game's.
    last_own: usize,
}

/// If the text `is_full`, it is also cut where no game is under way, so that more of the chat can follow.
pub(super) fn cuts(text: &str, before: Option<&Inherited>, is_full: bool) -> Vec<Cut> {
    let mut said = said(
        text,
        Reading {
            before,
            ..Reading::default()
        },
    );
    attribute(text, &mut said, before);
    let claims = &said.claims;
    let is_chat = said.habit.is_dialogue
        || is_full
            && claims.iter().filter(|claim| claim.voice.is_some()).count() * 2 > claims.len();
    let (mut starts, mut course) = (Vec::new(), Course::default());
    for at in (0..claims.len()).filter(|_| is_chat) {
        if course.is_over_at(claims, at) {
            let start = course
                .announced
                .filter(|&announced| announced > course.last_own)
                .unwrap_or(at);
            starts.push((line_of(text, claims, start), true));
            course = Course::default();
        }
        course.take(claims, at);
    }
    // What is left must leave room: a game that has been silent for a quarter of the text is over.
    let rest = starts.last().map_or(0, |&((offset, _), _)| offset);
    if is_full && is_chat && rest < text.len() / 4 {
        let is_live = |claim: &Claim| {
            claim.span.start() >= rest
                && (matches!(claim.what, What::Call(shot) if shot.manner == Manner::Bare)
                    || lists_fleet(claim))
        };
        let live = claims
            .iter()
            .enumerate()
            .filter(|(_, claim)| is_live(claim))
            .map(|(at, claim)| (at, claim.span.start()));
        let mut ends = live
            .chain([(claims.len(), text.len())])
            .scan(rest, |last, (at, start)| {
                Some((at, start - std::mem::replace(last, start)))
            });
        if let Some((at, _)) = ends
            .by_ref()
            .filter(|&(_, silence)| silence > text.len() / 4)
            .last()
        {
            // A little of the talk stays, since it may set the next game's rules.
            starts.push((
                line_of(text, claims, at.saturating_sub(40)),
                claims[..at].iter().any(is_live),
            ));
        }
    }
    let mut cuts: Vec<Cut> = Vec::new();
    for ((offset, sender), ends_game) in starts {
        let (start, before) = cuts
            .last()
            .map_or((0, before), |last| (last.offset, last.inherited.as_ref()));
        if offset > start {
            let sender = sender.and_then(|sender| said.cast.name(sender));
            let inherited = inherited(&text[start..offset], before, ends_game, sender.as_deref());
            cuts.push(Cut {
                offset,
                ends_game,
                inherited,
            });
        }
    }
    cuts
}

fn inherited(
    game: &str,
    before: Option<&Inherited>,
    is_game: bool,
    sender: Option<&str>,
) -> Option<Inherited> {
    if !is_game {
        return before.map(|before| Inherited {
            sender: None,
            ..before.clone()
        });
    }
    let record = read(
        game,
        Reading {
            before,
            ..Reading::default()
        },
    );
    let names =
        ByPlayer::from_fn(|player| record.is_named[player].then(|| record.names[player].clone()));
    let is_told = record.states_rules || record.preset_source != PresetSource::Default;
    Some(Inherited {
        names,
        rules: is_told.then_some(record.rules),
        sender: sender.map(str::to_owned),
    })
}

/// Where the claim's message starts or, if that has earlier play, its own line does, with the sender that it goes on for.
fn line_of(text: &str, claims: &[Claim], at: usize) -> (usize, Option<Player>) {
    let claim = &claims[at];
    let line_start = |offset: usize| text[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    let earlier = claims[..at]
        .iter()
        .rev()
        .take_while(|earlier| earlier.voice == claim.voice);
    match claim.voice {
        Some(voice) if !earlier.take(100).any(Claim::is_play) => {
            (line_start(voice.label.start()), None)
        }
        _ => (
            line_start(claim.span.start()),
            claim.party.player().map(|sender| sender.value),
        ),
    }
}

/// Several ships, said to be somebody's own.
fn lists_fleet(claim: &Claim) -> bool {
    let is_sure = |cue: Cue| cue <= Cue::Word || cue == Cue::Bare && claim.basis < Basis::Guessed;
    matches!(&claim.what, What::Ships(ships) if is_sure(ships.cue) && ships.items.iter().map(|item| item.cells.len()).sum::<usize>() > 1)
}

/// The first and the last of a fleet's cells, which tell it from another however it is spelled.
fn outline(claim: &Claim) -> Option<[WrittenCell; 2]> {
    let What::Ships(ships) = &claim.what else {
        return None;
    };
    let cells = || {
        ships
            .items
            .iter()
            .flat_map(|item| &item.cells)
            .map(|cell| cell.value)
    };
    let place = |cell: &WrittenCell| (cell.row, cell.typed);
    Some([cells().min_by_key(place)?, cells().max_by_key(place)?])
}

/// Whether the claim is a call that the next cell or answer answers.
fn is_call(claims: &[Claim], at: usize) -> bool {
    let next = claims[at + 1..]
        .iter()
        .take(12)
        .find(|claim| claim.is_play());
    let is_answered = next.is_some_and(
        |next| matches!(next.what, What::Answer(heard) if heard.certainty > Certainty::Talk),
    );
    matches!(claims[at].what, What::Call(shot) if shot.manner != Manner::Hedged && is_answered)
}

impl Course {
    /// Whether the next game has begun by this claim: it is that game's first call, or a new fleet for it.
    fn is_over_at(&self, claims: &[Claim], at: usize) -> bool {
        let claim = &claims[at];
        let is_shown = self.shown.0 == [true; 2];
        let is_new_fleet = || {
            let owner = claim.party.player().map(|owner| owner.value);
            let has_own = |owner: Player| {
                self.shown[owner]
                    || self.given[owner].is_some_and(|given| Some(given) != outline(claim))
            };
            self.announced
                .is_some_and(|announced| announced > self.last_own)
                && lists_fleet(claim)
                && owner.is_some_and(has_own)
        };
        self.has_calls
            && ((is_shown || self.announced.is_some()) && is_call(claims, at) || is_new_fleet())
    }

    fn take(&mut self, claims: &[Claim], at: usize) {
        let (claim, player) = (
            &claims[at],
            claims[at].party.player().map(|player| player.value),
        );
        match (&claim.what, player) {
            (What::Call(shot), _) if is_call(claims, at) => {
                let is_far = |cell: WrittenCell| {
                    cell.row > 5 || !"АБВГДABCDE".contains(cell.typed.as_char())
                };
                self.goes_on_after_hits |=
                    std::mem::replace(&mut self.last_shooter, player) == player;
                self.is_large |= shot.aim.value.written().is_some_and(is_far);
                (self.has_calls, self.has_result, self.shown, self.last_own) =
                    (true, false, ByPlayer::default(), at);
            }
            (What::Answer(heard), _)
                if claims[self.last_own..at]
                    .iter()
                    .rev()
                    .take(12)
                    .all(|own| !matches!(own.what, What::Answer(_))) =>
            {
                let is_sunk = heard.said.answer.value == Answer::Sunk;
                player
                    .into_iter()
                    .for_each(|player| self.sunk[player] += usize::from(is_sunk));
                self.last_own = at;
            }
            (What::Ships(_) | What::Grid(_), Some(owner))
                if lists_fleet(claim)
                    || matches!(claim.what, What::Grid(_))
                    || self.shown[owner] =>
            {
                match self.has_calls {
                    true => (self.shown[owner], self.last_own) = (true, at),
                    false => self.given[owner] = self.given[owner].or(outline(claim)),
                }
            }
            (What::Outcome { .. }, _) => self.has_result = true,
            (What::Aside(Aside::Title), _) if self.has_calls => {
                self.announced = self.announced.or(Some(at))
            }
            (What::Rematch, _) if self.has_calls && self.has_ended() => {
                self.announced = self.announced.or(Some(at))
            }
            _ => {}
        }
    }

    /// The rules are not known here, so a fleet is two ships on a small board, and five or ten on a large one.
    fn has_ended(&self) -> bool {
        let sunk = self.sunk.0.into_iter().max().unwrap_or_default();
        self.has_result
            || self.shown.0.contains(&true)
            || if self.is_large {
                sunk >= if self.goes_on_after_hits { 10 } else { 5 }
            } else {
                sunk >= 2
            }
    }
}

//! Where one game of a chat ends and the next begins.

use crate::game::{Answer, ByPlayer, Player};
use crate::record::assemble::attribute;
use crate::record::claim::{Certainty, Claim, Cue, Manner, What};
use crate::record::read::{Inherited, Reading, read, said};
use crate::record::{Aside, Basis, PresetSource, Spanned, WrittenCell, line_start};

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
    let mut said = said(text, Reading::after(before));
    attribute(text, &mut said, before);
    let claims = &said.claims;
    let spoken = claims.iter().filter(|claim| claim.voice.is_some());
    if !(said.habit.is_dialogue || is_full && spoken.count() * 2 > claims.len()) {
        return Vec::new();
    }
    let (mut starts, mut course) = (Vec::new(), Course::default());
    for at in 0..claims.len() {
        if course.is_over_at(claims, at) {
            starts.push((
                line_of(text, claims, course.next_game().unwrap_or(at)),
                true,
            ));
            course = Course::default();
        }
        course.take(claims, at);
    }
    // What is left must leave room: a game that has been silent for a quarter of the text is over.
    let (rest, quarter) = (starts.last().map_or(0, |own| own.0.0), text.len() / 4);
    if is_full && rest < quarter {
        let is_bare_call = |own: &Claim| own.shot().is_some_and(|shot| shot.manner == Manner::Bare);
        let is_live =
            |own: &Claim| own.span.start() >= rest && (is_bare_call(own) || lists_fleet(own));
        let start = |at: usize| claims.get(at).map_or(text.len(), |own| own.span.start());
        let live = (0..=claims.len()).filter(|&at| claims.get(at).is_none_or(is_live));
        let mut last = rest;
        let mut silence = |at| start(at).saturating_sub(std::mem::replace(&mut last, start(at)));
        if let Some(at) = live.filter(|&at| silence(at) > quarter).max() {
            // A little of the talk stays, since it may set the next game's rules.
            let line = line_of(text, claims, at.saturating_sub(40));
            starts.push((line, claims[..at].iter().any(is_live)));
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
    let record = read(game, Reading::after(before));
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
    let earlier = claims[..at].iter().rev().take(100);
    let mut same_message = earlier.take_while(|own| own.voice == claim.voice);
    match claim.voice.filter(|_| !same_message.any(Claim::is_play)) {
        Some(voice) => (line_start(text, voice.label.start()), None),
        None => (line_start(text, claim.span.start()), claim.player()),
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
    let cells = || ships.items.iter().flat_map(|item| &item.cells);
    let place = |cell: &&Spanned<WrittenCell>| (cell.value.row, cell.value.typed);
    Some([
        cells().min_by_key(place)?.value,
        cells().max_by_key(place)?.value,
    ])
}

/// Whether the claim is a call that the next cell or answer answers.
fn is_call(claims: &[Claim], at: usize) -> bool {
    let next = claims[at + 1..].iter().take(12).find(|own| own.is_play());
    let is_answered = next.is_some_and(
        |next| matches!(next.what, What::Answer(heard) if heard.certainty > Certainty::Talk),
    );
    matches!(claims[at].what, What::Call(shot) if shot.manner != Manner::Hedged && is_answered)
}

impl Course {
    /// The claim that announces the next game, unless this one has gone on since.
    fn next_game(&self) -> Option<usize> {
        self.announced.filter(|&at| at > self.last_own)
    }

    /// Whether the next game has begun by this claim: it is that game's first call, or a new fleet for it.
    fn is_over_at(&self, claims: &[Claim], at: usize) -> bool {
        let claim = &claims[at];
        let has_own = |owner: Player| {
            self.shown[owner] || self.given[owner].is_some_and(|own| Some(own) != outline(claim))
        };
        let is_new_fleet =
            self.next_game().is_some() && lists_fleet(claim) && claim.player().is_some_and(has_own);
        let may_be_over = self.shown.0 == [true; 2] || self.announced.is_some();
        self.has_calls && (is_new_fleet || may_be_over && is_call(claims, at))
    }

    fn take(&mut self, claims: &[Claim], at: usize) {
        let (claim, player) = (&claims[at], claims[at].player());
        let mut since = claims[self.last_own..at].iter().rev().take(12);
        let is_fleet = lists_fleet(claim) || matches!(claim.what, What::Grid(_));
        match (&claim.what, player) {
            (What::Call(shot), _) if is_call(claims, at) => {
                let is_far = |cell: WrittenCell| {
                    cell.row > 5 || !"АБВГДABCDE".contains(cell.typed.as_char())
                };
                self.is_large |= shot.aim.value.written().is_some_and(is_far);
                self.goes_on_after_hits |= self.last_shooter == player;
                (self.last_shooter, self.last_own) = (player, at);
                (self.has_calls, self.has_result, self.shown) = (true, false, ByPlayer::default());
            }
            (What::Answer(heard), _) if !since.any(|own| matches!(own.what, What::Answer(_))) => {
                if let (Some(player), Answer::Sunk) = (player, heard.answer()) {
                    self.sunk[player] += 1;
                }
                self.last_own = at;
            }
            (What::Ships(_) | What::Grid(_), Some(owner)) if is_fleet || self.shown[owner] => {
                match self.has_calls {
                    true => (self.shown[owner], self.last_own) = (true, at),
                    false => self.given[owner] = self.given[owner].or(outline(claim)),
                }
            }
            (What::Outcome { .. }, _) => self.has_result = true,
            (What::Rematch, _) if !self.has_ended() => {}
            (What::Aside(Aside::Title) | What::Rematch, _) if self.has_calls => {
                self.announced = self.announced.or(Some(at))
            }
            _ => {}
        }
    }

    /// The rules are not known here, so a fleet is two ships on a small board, and five or ten on a large one.
    fn has_ended(&self) -> bool {
        let ships = match self.is_large {
            true if self.goes_on_after_hits => 10,
            true => 5,
            false => 2,
        };
        self.has_result
            || self.shown.0.contains(&true)
            || self.sunk.0.iter().any(|&own| own >= ships)
    }
}

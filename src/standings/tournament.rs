//! The running count.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::fingerprint;
use super::lone_sheets::{self, LoneSheet};
use super::meeting::{self, Meeting, Report};
use super::names::identity;
use super::players::Players;
use super::roster::Roster;
use super::set_aside::{self, GamePlace, Reason, Uncounted, UncountedKind};
use super::table::Standings;
use crate::copies::{self, BySide};
use crate::game::{ByPlayer, Player};
use crate::record::words::{Term, meaning};
use crate::record::{Aside, Key, Name, Score, is_common_name};
use crate::ruling::Case;
use crate::{Language, Options};

/// Adds up games, one at a time, keeping little more than a fingerprint of each.
///
/// ```
/// use morboy::{Language, Roster, Tournament};
///
/// let roster: Roster = "Ann Lee\nRobert Gray = Bob".parse()?;
/// let mut tournament = Tournament::with_roster(roster);
/// for ruling in morboy::check("Players: Lee Ann, Bob\nWinner: Bob")? {
///     tournament.add(&ruling);
/// }
/// let standings = tournament.standings(Language::English);
/// assert_eq!(standings.rows()[0].name(), "Robert Gray");
/// assert_eq!(standings.rows()[1].losses(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tournament {
    pub(super) players: Players,
    pub(super) meetings: Vec<Meeting>,
    pub(super) set_aside: Vec<Uncounted>,
    /// The highest that has a game or a bye.
    pub(super) last_round: Option<u32>,
    /// The names that the records give the event; two are enough to tell that they differ.
    events: BTreeSet<String>,
    /// By round and pair. They are counted at the end, when it is known whether a pair has several.
    reports: HashMap<(u32, [usize; 2]), Vec<Report>>,
    byes: HashMap<(u32, usize), GamePlace>,
    lone_sheets: Vec<LoneSheet>,
    first_copies: HashMap<u64, GamePlace>,
    /// The round that the current file's last heading opened.
    round: Option<u32>,
    /// How many games have been added.
    added: usize,
}

impl Tournament {
    /// Only before anyone has a row.
    pub(crate) fn adopt(&mut self, roster: Roster) {
        if self.players.rows.is_empty() {
            self.players = Players::of(roster);
        }
    }

    /// Lists apart something that is no game.
    pub(crate) fn add_other(&mut self, place: GamePlace, reason: Reason) {
        self.set_aside.push(Uncounted {
            place,
            players: None,
            reason,
            order: self.added,
        });
    }

    pub(crate) fn add_case(&mut self, case: &Arc<Case>) {
        self.added += 1;
        let (round, order) = (self.read_headings(case), self.added);
        if case.record.score == Some(Score::NoGame) {
            return;
        }
        self.last_round = self.last_round.max(round);
        let Some(owner) = lone_sheets::owner(case) else {
            return self.count(case, round, order);
        };
        let row = |own| is_personal(case, own).then(|| self.players.find(case.name(own)).ok())?;
        self.lone_sheets.push(LoneSheet {
            case: Arc::clone(case),
            rows: [owner, owner.other()].map(row),
            round,
            order,
        });
    }

    /// Takes the event's name, the rounds and the byes. Returns the game's round: for a record, only its own.
    fn read_headings(&mut self, case: &Case) -> Option<u32> {
        let (record, is_line) = (&case.record, case.record.score.is_some());
        self.round.take_if(|_| case.number() == 1);
        let mut own = self.round.filter(|_| is_line);
        for aside in &record.asides {
            let words = aside.span.of(case.text()).trim();
            match aside.value {
                Aside::Header(Key::Event) if self.events.len() < 2 && !words.is_empty() => {
                    self.events.insert(words.to_owned());
                }
                Aside::Header(Key::Round) => {
                    let number = round_number(words, self.round.or(self.last_round));
                    self.round =
                        Some(number).filter(|_| is_line || words.contains(char::is_numeric));
                    if !is_line || aside.span.start() < record.opening.end() {
                        own = self.round;
                    }
                }
                Aside::Header(Key::Bye) => {
                    let place = GamePlace::of_words(case, Some(aside.span));
                    sitters(words).for_each(|name| self.count_bye(name, place.clone()));
                }
                _ => {}
            }
        }
        own
    }

    fn count_bye(&mut self, name: &str, place: GamePlace) {
        self.last_round = self.last_round.max(self.round);
        let row = match self.players.find(name) {
            Ok(row) => row,
            Err(stranger) => return self.add_other(place, Reason::UnknownPlayers(vec![stranger])),
        };
        match (self.round).and_then(|round| self.byes.insert((round, row), place.clone())) {
            Some(other) => self.add_other(place, Reason::Twice(other)),
            None => self.players.rows[row].score.byes += 1,
        }
    }

    fn count(&mut self, case: &Arc<Case>, round: Option<u32>, order: usize) {
        let entry = |reason| Uncounted::of_game(case, reason, order);
        let result = set_aside::result(case);
        let rows = match self.rows_of(case, result.clone().unwrap_or_default()) {
            Ok(rows) => rows,
            Err(of_names) => return self.set_aside.push(entry(result.err().unwrap_or(of_names))),
        };
        let first = case.verdict.moves.first().map(|played| played.shooter);
        let in_turn = first.map_or(Player::BOTH, |first| [first, first.other()]);
        let meeting = |halves: ByPlayer<u64>| Meeting {
            players: in_turn.map(|player| rows[player]),
            halves: in_turn.map(|player| halves[player]),
        };
        let result =
            result.and_then(|halves| self.count_play(case, rows).map(|()| meeting(halves)));
        match (result, round) {
            (Err(reason), _) if reason.kind() == UncountedKind::Void => {
                self.meetings.push(meeting(ByPlayer([0, 0])));
                self.set_aside.push(entry(reason));
            }
            (result, Some(round)) => {
                let ([a, b], meeting) = (rows.0, result.as_ref().ok().copied());
                let reports = self.reports.entry((round, [a.min(b), a.max(b)]));
                let entry = entry(result.err().unwrap_or(Reason::Undecided));
                reports.or_default().push((meeting, entry));
            }
            (Ok(meeting), None) => self.meetings.push(meeting),
            (Err(reason), None) => self.set_aside.push(entry(reason)),
        }
    }

    fn rows_of(&mut self, case: &Case, halves: ByPlayer<u64>) -> Result<ByPlayer<usize>, Reason> {
        let (names, players) = (&case.record.names, &mut self.players);
        let are_namesakes =
            players.roster.is_none() && identity(&names.0[0]) == identity(&names.0[1]);
        let found = Player::BOTH.map(|own| match is_personal(case, own) && !are_namesakes {
            true => players.find(&names[own]),
            false => players.find_local(&names[own], GamePlace::of(case)),
        });
        match found {
            [Ok(a), Ok(b)] if a == b => {
                return Err(Reason::OnePlayer(players.rows[a].name.clone()));
            }
            [Ok(a), Ok(b)] => return Ok(ByPlayer([a, b])),
            [Ok(row), _] => players.rows[row].score.off_roster += halves[Player::One],
            [_, Ok(row)] => players.rows[row].score.off_roster += halves[Player::Two],
            _ => {}
        }
        let strangers = found.into_iter().filter_map(Result::err);
        Err(Reason::UnknownPlayers(strangers.collect()))
    }

    /// Fails for a copy of a game that has been counted.
    fn count_play(&mut self, case: &Case, rows: ByPlayer<usize>) -> Result<(), Reason> {
        let people = ByPlayer::from_fn(|player| identity(&self.players.rows[rows[player]].name));
        let Some(fingerprint) = fingerprint::of(case, &people) else {
            return Ok(());
        };
        match self.first_copies.entry(fingerprint) {
            Entry::Occupied(first) => return Err(Reason::Duplicate(first.get().clone())),
            Entry::Vacant(entry) => entry.insert(GamePlace::of(case)),
        };
        for player in Player::BOTH {
            let row = &mut self.players.rows[rows[player]];
            row.score.add_play(&case.verdict, player);
        }
        Ok(())
    }

    pub(crate) fn rank(mut self, language: Language) -> Standings {
        self.close();
        let Players { rows, roster, .. } = self.players;
        let mut standings = Standings::of(rows, roster.is_some(), self.meetings, language);
        standings.event = self.events.pop_first().filter(|_| self.events.is_empty());
        standings.set_aside = self.set_aside;
        standings
    }

    /// Counts what had to wait for the last game.
    pub(super) fn close(&mut self) {
        let sheets = std::mem::take(&mut self.lone_sheets);
        for (at, partner) in lone_sheets::partners(&sheets).into_iter().enumerate() {
            let (sheet, other) = (&sheets[at], partner.unwrap_or(at));
            let cases = BySide([at.min(other), at.max(other)].map(|own| &*sheets[own].case));
            let options = Options::new().language(sheet.case.language);
            let round = sheet.round.or(sheets[other].round);
            match partner.and_then(|_| copies::pool(cases, &options).ok()) {
                Some((pooled, _)) if at < other => {
                    self.count(&Arc::new(pooled), round, sheet.order)
                }
                Some(_) => {}
                None => {
                    let entry = Uncounted::of_game(&sheet.case, Reason::OneSheet, sheet.order);
                    self.set_aside.push(entry);
                }
            }
        }
        for settled in self.reports.drain().flat_map(|own| meeting::settle(own.1)) {
            match settled {
                Ok(meeting) => self.meetings.push(meeting),
                Err(entry) => self.set_aside.push(entry),
            }
        }
        self.set_aside
            .sort_by_key(|own| (own.order, own.place.game.is_none(), own.place.line));
        let played = self.meetings.iter().filter(|meeting| !meeting.is_void());
        for (row, _, halves) in played.flat_map(|meeting| meeting.sides()) {
            self.players.rows[row].score.add_result(halves);
        }
    }
}

/// The number that a round's heading begins with. «Второй тур» is the one after the last.
pub(crate) fn round_number(heading: &str, last: Option<u32>) -> u32 {
    let mut numbers = heading
        .split(|c: char| !c.is_ascii_digit())
        .flat_map(str::parse);
    numbers
        .next()
        .unwrap_or(last.unwrap_or(0).saturating_add(1))
}

/// The names after «Без пары:», where «нет» and a dash are none.
fn sitters(words: &str) -> impl Iterator<Item = &str> {
    let are_several = words.split(',').all(|name| is_common_name(name.trim()));
    let names = words
        .split(move |c| c == ';' || c == ',' && are_several)
        .map(str::trim);
    names.filter(|name| {
        name.contains(char::is_alphanumeric)
            && meaning(name).and_then(Term::possible_answer).is_none()
    })
}

/// False of a stand-in, and of «я».
fn is_personal(case: &Case, player: Player) -> bool {
    case.record.is_named[player] && !Name::new(case.name(player)).is_pronoun()
}

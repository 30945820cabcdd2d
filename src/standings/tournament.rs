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
use super::score::Score;
use super::set_aside::{self, GamePlace, Reason, Uncounted};
use super::table::Standings;
use crate::copies::{self, BySide};
use crate::game::{ByPlayer, Player};
use crate::record::words::meaning;
use crate::record::{self, Aside, Key, Name, is_common_name};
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
    /// The half-points that rows have from games against those who are not in the roster.
    pub(super) off_roster: Vec<(usize, u64)>,
    pub(super) set_aside: Vec<Uncounted>,
    /// The highest that has a game or a bye.
    pub(super) last_round: Option<u32>,
    /// The names that the records give the event; two are enough to tell that they differ.
    events: BTreeSet<String>,
    /// By round and pair. They are counted at the end, when it is known whether a pair has several.
    reports: HashMap<(u32, [usize; 2]), Vec<Report>>,
    byes: HashMap<(u32, usize), GamePlace>,
    lone_sheets: Vec<(LoneSheet, Arc<Case>, usize)>,
    first_copies: HashMap<u64, GamePlace>,
    /// The round that the current file's last heading opened.
    round: Option<u32>,
    /// How many games and files have been added.
    added: usize,
}

impl Tournament {
    pub(crate) fn of_roster(roster: Roster) -> Self {
        Self {
            players: Players::of(roster),
            ..Self::default()
        }
    }

    pub(crate) fn add_file(&mut self, file: Uncounted) {
        self.added += 1;
        self.set_aside.push(Uncounted {
            order: self.added,
            ..file
        });
    }

    pub(crate) fn add_case(&mut self, case: &Arc<Case>) {
        if self.players.rows.is_empty()
            && case.record.score.is_some()
            && let Some(Ok(roster)) = Roster::of_entrants(case.text())
        {
            self.players = Players::of(roster);
        }
        self.added += 1;
        let round = self.read_headings(case);
        if case.record.score == Some(record::Score::NoGame) {
            return;
        }
        self.last_round = self.last_round.max(round);
        let Some(owner) = lone_sheets::owner(case) else {
            return self.count(case, round, self.added);
        };
        let row = |player| {
            is_personal(case, player).then(|| self.players.find(case.name(player)).ok())?
        };
        let sheet = LoneSheet {
            rows: [owner, owner.other()].map(row),
            names_opponent: is_personal(case, owner.other()),
            round,
            file: case.file.as_deref().unwrap_or_default().to_owned(),
        };
        self.lone_sheets.push((sheet, Arc::clone(case), self.added));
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
                    // «Второй тур» is the one after the last.
                    let next = self
                        .round
                        .or(self.last_round)
                        .unwrap_or(0)
                        .saturating_add(1);
                    self.round = record::round_number(words).or(is_line.then_some(next));
                    if !is_line || aside.span.start() < record.opening.end() {
                        own = self.round;
                    }
                }
                Aside::Header(Key::Bye) => {
                    let are_several = words.split(',').all(|name| is_common_name(name.trim()));
                    let names = words
                        .split(|c| c == ';' || c == ',' && are_several)
                        .map(str::trim);
                    // «Без пары: нет»
                    let is_nobody = |name: &str| {
                        meaning(name).is_some_and(|term| term.possible_answer().is_some())
                    };
                    for name in names.filter(|name| {
                        name.contains(|c: char| !c.is_ascii_punctuation() && c != '—')
                            && !is_nobody(name)
                    }) {
                        let place = GamePlace::of_line(case, aside.span);
                        if let Err(reason) = self.count_bye(name, &place) {
                            self.set_aside
                                .push(Uncounted::new(place, None, reason, self.added));
                        }
                    }
                }
                _ => {}
            }
        }
        own
    }

    fn count_bye(&mut self, name: &str, place: &GamePlace) -> Result<(), Reason> {
        self.last_round = self.last_round.max(self.round);
        let row = self
            .players
            .find(name)
            .map_err(|stranger| Reason::UnknownPlayers(vec![stranger]))?;
        if let Some(other) = self
            .round
            .and_then(|round| self.byes.insert((round, row), place.clone()))
        {
            return Err(Reason::Twice {
                other,
                differs: false,
            });
        }
        self.players.rows[row].score.byes += 1;
        Ok(())
    }

    fn count(&mut self, case: &Arc<Case>, round: Option<u32>, order: usize) {
        let entry = |reason| Uncounted::of_game(case, reason, order);
        let (halves, reason) = set_aside::result(case);
        let rows = match self.rows_of(case, halves) {
            Ok(rows) => rows,
            Err(of_names) => return self.set_aside.push(entry(reason.unwrap_or(of_names))),
        };
        if reason.is_none()
            && let Err(copy) = self.count_shots(case, rows)
        {
            return self.set_aside.push(entry(copy));
        }
        let first = case
            .verdict
            .moves
            .first()
            .map_or(Player::One, |played| played.shooter);
        let in_turn = [first, first.other()];
        let meeting = halves.map(|halves| Meeting {
            players: in_turn.map(|player| rows[player]),
            halves: in_turn.map(|player| halves[player]),
        });
        match round.filter(|_| !meeting.is_some_and(Meeting::is_void)) {
            Some(round) => {
                let report = Report {
                    meeting,
                    is_line: case.record.score.is_some(),
                    entry: entry(reason.unwrap_or(Reason::Undecided)),
                };
                let [one, other] = rows.0;
                let pair = [one.min(other), one.max(other)];
                self.reports.entry((round, pair)).or_default().push(report);
            }
            None => {
                self.meetings.extend(meeting);
                self.set_aside.extend(reason.map(entry));
            }
        }
    }

    fn rows_of(
        &mut self,
        case: &Case,
        halves: Option<ByPlayer<u8>>,
    ) -> Result<ByPlayer<usize>, Reason> {
        let names = ByPlayer::from_fn(|player| case.name(player));
        let are_namesakes =
            self.players.roster.is_none() && identity(names.0[0]) == identity(names.0[1]);
        let found = Player::BOTH.map(|player| match is_personal(case, player) && !are_namesakes {
            true => self.players.find(names[player]),
            false => self.players.find_local(names[player], GamePlace::of(case)),
        });
        match found {
            [Ok(one), Ok(other)] if one == other => {
                Err(Reason::OnePlayer(self.players.rows[one].name.clone()))
            }
            [Ok(one), Ok(other)] => Ok(ByPlayer([one, other])),
            _ => {
                let own = found.iter().zip(halves.unwrap_or_default().0);
                self.off_roster.extend(
                    own.filter_map(|(row, halves)| Some((*row.as_ref().ok()?, halves.into()))),
                );
                Err(Reason::UnknownPlayers(
                    found.into_iter().filter_map(Result::err).collect(),
                ))
            }
        }
    }

    /// Fails for a copy of a game that has been counted.
    fn count_shots(&mut self, case: &Case, rows: ByPlayer<usize>) -> Result<(), Reason> {
        let people = ByPlayer::from_fn(|player| identity(&self.players.rows[rows[player]].name));
        let Some(fingerprint) = fingerprint::of(case, &people) else {
            return Ok(());
        };
        match self.first_copies.entry(fingerprint) {
            Entry::Occupied(first) => return Err(Reason::Duplicate(first.get().clone())),
            Entry::Vacant(entry) => entry.insert(GamePlace::of(case)),
        };
        for player in Player::BOTH {
            self.players.rows[rows[player]]
                .score
                .add(&Score::of(&case.verdict, player));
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
        let partners = lone_sheets::partners(&Vec::from_iter(sheets.iter().map(|own| &own.0)));
        for (at, (sheet, case, order)) in sheets.iter().enumerate() {
            let Some(other) = partners[at] else {
                self.set_aside
                    .push(Uncounted::of_game(case, Reason::OneSheet, *order));
                continue;
            };
            let (partner, other_case, other_order) = &sheets[other];
            let options = Options::new().language(case.language);
            match (at < other).then(|| copies::pool(BySide([case, other_case]), &options)) {
                Some(Ok((pooled, _))) => {
                    self.count(&Arc::new(pooled), sheet.round.or(partner.round), *order)
                }
                Some(Err(_)) => self.set_aside.extend(
                    [(case, order), (other_case, other_order)]
                        .map(|(case, &order)| Uncounted::of_game(case, Reason::OneSheet, order)),
                ),
                None => {}
            }
        }
        for reports in std::mem::take(&mut self.reports).into_values() {
            meeting::settle(reports, &mut self.meetings, &mut self.set_aside);
        }
        self.set_aside.sort_by_key(|own| own.order);
        let played = self.meetings.iter().filter(|meeting| !meeting.is_void());
        for (row, _, halves) in played.flat_map(|meeting| meeting.sides()) {
            self.players.rows[row].score.add_result(halves);
        }
    }
}

/// False of a stand-in, and of «я».
fn is_personal(case: &Case, player: Player) -> bool {
    case.record.is_named[player] && !Name::new(case.name(player)).is_pronoun()
}

//! A tournament as one plain text, changed a line at a time.

use serde::{Deserialize, Serialize};

use crate::record::{Entry, Key, Score, line_spans, round_number};
use crate::render::standings::round;
use crate::render::wording::terms;
use crate::standings::{
    Flaw, PairError, Roster, RosterError, Round, System, Tournament, is_writable,
};
use crate::{Language, Options, Player, Ruling, Status};

/// A whole tournament in one text: its entrants, its rounds and their results. The command reads it too.
///
/// ```
/// use morboy::{GameResult, Language, Scorebook};
///
/// let mut book = Scorebook::new("", Language::English);
/// book.enter("Ann\nBob")?;
/// book.pair()?;
/// book.set_result(book.rounds()[0].games[0].line, GameResult::Draw);
/// assert_eq!(book.text(), "Entrant: Ann\nEntrant: Bob\n\nRound 1\nAnn – Bob ½:½\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scorebook {
    lines: Vec<String>,
    language: Language,
}

/// How a game in a [`Scorebook`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GameResult {
    /// The first of the pair won.
    First,
    /// The second won.
    Second,
    /// Half a point each.
    Draw,
    /// No point for either.
    Void,
    /// It has yet to be played.
    Unplayed,
}

/// One round of a [`Scorebook`].
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct ListedRound {
    /// None for the results above any heading.
    pub number: Option<u32>,
    /// In the order written.
    pub games: Vec<ListedGame>,
    /// Those who have no opponent.
    pub byes: Vec<String>,
}

/// One result line of a [`Scorebook`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ListedGame {
    /// Counted from 1.
    pub line: usize,
    /// The line as written.
    pub text: String,
    /// As the entrants are named; none if the line does not tell.
    pub players: Option<[String; 2]>,
    /// None if it is unreadable.
    pub result: Option<GameResult>,
}

impl Scorebook {
    /// New lines will be written in this language.
    pub fn new(text: &str, language: Language) -> Self {
        let lines = line_spans(text)
            .map(|span| span.of(text).to_owned())
            .collect();
        Self { lines, language }
    }

    /// Whether a text has entrants or several results, and no part of any game's record.
    pub fn holds(text: &str) -> bool {
        let weight = |entry| match entry {
            Entry::Play => None,
            Entry::Entrant(_) => Some(1),
            Entry::Result(_, result) => Some(usize::from(result.score != Score::Unread)),
            _ => Some(0),
        };
        let weights = line_spans(text).map(|span| weight(Entry::of(span.of(text))));
        weights.sum::<Option<usize>>().is_some_and(|sum| sum > 1)
    }

    /// The whole text.
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line, "\n"]).collect()
    }

    /// The tournament's name.
    pub fn event(&self) -> Option<&str> {
        self.entries().find_map(|entry| match entry {
            Entry::Header(Key::Event, name) if !name.is_empty() => Some(name),
            _ => None,
        })
    }

    /// Each entrant's name, and whether they are absent. With no list of them, whoever the results name.
    pub fn entrants(&self) -> Vec<(String, bool)> {
        let roster = self.roster().unwrap_or_else(|| {
            let named = self.rounds().into_iter().flat_map(|round| {
                let players = round.games.into_iter().filter_map(|game| game.players);
                players.flatten().chain(round.byes)
            });
            Roster::of_names(named)
        });
        let is_absent = |id| {
            roster
                .absent
                .iter()
                .any(|name| roster.candidates(name) == [id])
        };
        roster
            .names()
            .enumerate()
            .map(|(id, name)| (name.to_owned(), is_absent(id)))
            .collect()
    }

    /// How the next round will be paired.
    pub fn system(&self) -> System {
        self.roster().unwrap_or_default().system
    }

    /// In the order written.
    pub fn rounds(&self) -> Vec<ListedRound> {
        let roster = self.roster().unwrap_or_default();
        let entered = |name: &str| match roster.candidates(name)[..] {
            [id] => roster.names().nth(id).unwrap_or(name).to_owned(),
            _ => name.to_owned(),
        };
        let mut rulings = self.rulings().into_iter().peekable();
        let (mut rounds, mut round) = (Vec::new(), ListedRound::default());
        for (at, entry) in self.entries().enumerate() {
            if let Entry::Round(heading) | Entry::Result(Some(heading), _) = entry {
                let number =
                    round_number(heading).unwrap_or(round.number.unwrap_or(0).saturating_add(1));
                if round.number != Some(number) {
                    let next = ListedRound {
                        number: Some(number),
                        ..ListedRound::default()
                    };
                    rounds.push(std::mem::replace(&mut round, next));
                }
            }
            if let Entry::Bye(name) = entry {
                round.byes.push(entered(name));
            } else if let Some(result) = entry.result() {
                while rulings.next_if(|ruling| last_line(ruling) <= at).is_some() {}
                let ruling = rulings.peek().filter(|_| result.names.is_some());
                round.games.push(ListedGame {
                    line: at + 1,
                    text: self.lines[at].clone(),
                    players: ruling.map(|ruling| ruling.players().map(entered)),
                    result: ruling.and_then(GameResult::of),
                });
            }
        }
        rounds.push(round);
        rounds.retain(|round| round.games.len() + round.byes.len() > 0);
        rounds
    }

    /// A round's pairs as one printable page.
    pub fn round_to_html(&self, round: &ListedRound) -> String {
        let pairs: Vec<_> = round
            .games
            .iter()
            .filter_map(|game| game.players.as_ref())
            .collect();
        round::page(
            self.event(),
            round.number.unwrap_or(1),
            &pairs,
            &round.byes,
            self.language,
        )
    }

    /// All its games, added up.
    pub fn tournament(&self) -> Tournament {
        let mut tournament = self
            .roster()
            .map(Tournament::with_roster)
            .unwrap_or_default();
        self.rulings()
            .iter()
            .for_each(|ruling| tournament.add(ruling));
        tournament
    }

    /// Names the tournament.
    pub fn set_event(&mut self, name: &str) {
        self.remove(|entry| matches!(entry, Entry::Header(Key::Event, _)));
        // Either would open a comment.
        let name = name.replace('#', "№").replace("//", "/");
        if let words @ [_, ..] = &Vec::from_iter(name.split_whitespace())[..] {
            self.lines.insert(
                0,
                format!(
                    "{}: {}",
                    terms::key(Key::Event, self.language),
                    words.join(" ")
                ),
            );
        }
    }

    /// Adds the players of a class list, which is written as a [`Roster`] is.
    ///
    /// # Errors
    ///
    /// If the list has no name, has one twice, or has one that is entered already or that no result line could hold.
    pub fn enter(&mut self, list: &str) -> Result<(), RosterError> {
        let is_one_line = !list.trim().contains(['\n', '\r', '=']);
        let added: Roster = list
            .replace(|c| is_one_line && ",;".contains(c), "\n")
            .parse()?;
        self.change_roster(|book| added.lines().for_each(|line| book.add_entrant(line)))
    }

    /// Gives an entrant another name. The old one stays as a spelling, so their results hold.
    ///
    /// # Errors
    ///
    /// As for [`enter`](Self::enter).
    pub fn rename(&mut self, name: &str, new_name: &str) -> Result<(), RosterError> {
        let added: Roster = new_name.parse()?;
        self.change_roster(|book| {
            let Some((at, spellings)) = book.entrant(name) else {
                return;
            };
            let spellings = added.names().take(1).chain([spellings]).collect::<Vec<_>>();
            book.lines[at] = book.keyed("Участник", "Entrant", &spellings.join(" = "));
        })
    }

    /// Takes an entrant off the list. Their games then count for nobody, so one who has played is better left absent.
    pub fn withdraw(&mut self, name: &str) {
        self.set_absent(name, false);
        if let Some((at, _)) = self.entrant(name) {
            self.lines.remove(at);
        }
    }

    /// An absent entrant is left out of each round that is paired.
    pub fn set_absent(&mut self, name: &str, is_absent: bool) {
        let roster = self.list_entrants();
        self.remove(|entry| matches!(entry, Entry::Absent(own) if roster.candidates(own) == roster.candidates(name)));
        if is_absent {
            self.add_heading(self.keyed("Отсутствует", "Absent", name));
        }
    }

    /// Chooses how the next rounds are paired.
    pub fn set_system(&mut self, system: System) {
        self.list_entrants();
        self.remove(|entry| matches!(entry, Entry::System(_)));
        if system == System::RoundRobin {
            self.add_heading(self.keyed(
                "Система",
                "System",
                self.language.pick("круговая", "round-robin"),
            ));
        }
    }

    /// Sets or corrects the result on this line. Whatever else the line said stays as a comment.
    pub fn set_result(&mut self, line: usize, result: GameResult) {
        let Some(ruling) = self
            .rulings()
            .into_iter()
            .find(|ruling| last_line(ruling) >= line)
        else {
            return;
        };
        let (case, [first, second]) = (ruling.case(), ruling.players());
        let Some(Entry::Result(round, read)) = self.entries().nth(line.wrapping_sub(1)) else {
            return;
        };
        if read.names.is_none() {
            return;
        }
        let old = &self.lines[line - 1];
        let comment = match read.is_plain() {
            true => old
                .find('#')
                .into_iter()
                .chain(old.find("//"))
                .min()
                .map(|at| format!(" {}", &old[at..])),
            false => Some(format!(" # {old}")),
        };
        let round =
            round.map(|round| format!("{} {round}: ", terms::key(Key::Round, self.language)));
        self.lines[line - 1] = [round, Some(result.score().line(first, second)), comment]
            .into_iter()
            .flatten()
            .collect();
        for decision in &case.record.decisions {
            self.strike(case.line_at(decision.span.start()).value);
        }
    }

    /// Turns a line into a comment.
    pub fn strike(&mut self, line: usize) {
        if let Some(text) = self.lines.get_mut(line.wrapping_sub(1)) {
            text.insert_str(0, "# ");
        }
    }

    /// Adds the next round.
    ///
    /// # Errors
    ///
    /// As for [`Tournament::pair`].
    pub fn pair(&mut self) -> Result<Round, PairError> {
        self.list_entrants();
        let round = self.tournament().pair(None, &[])?;
        self.lines.push(String::new());
        self.lines
            .extend(round.to_text(self.language).lines().map(str::to_owned));
        Ok(round)
    }

    /// Takes the last round away, if it has nothing but pairs that have yet to play. True if it did.
    pub fn unpair(&mut self) -> bool {
        let is_unplayed = |line: &&String| match Entry::of(line) {
            Entry::Result(None, result) => result.score == Score::Unplayed,
            entry => matches!(entry, Entry::Bye(_)) || line.trim().is_empty(),
        };
        let kept = self.lines.len() - self.lines.iter().rev().take_while(is_unplayed).count();
        let is_fresh = self.lines[..kept]
            .last()
            .is_some_and(|line| matches!(Entry::of(line), Entry::Round(_)));
        if is_fresh {
            self.lines.truncate(kept - 1);
            self.lines.pop_if(|line| line.is_empty());
        }
        is_fresh
    }

    fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.lines.iter().map(|line| Entry::of(line))
    }

    fn rulings(&self) -> Vec<Ruling> {
        Options::new()
            .language(self.language)
            .check(&self.text())
            .unwrap_or_default()
    }

    fn roster(&self) -> Option<Roster> {
        Roster::of_entrants(&self.text())?.ok()
    }

    /// Where an entrant's line is, and the spellings on it.
    fn entrant(&self, name: &str) -> Option<(usize, &str)> {
        let entrants = self
            .entries()
            .enumerate()
            .filter_map(|(at, entry)| match entry {
                Entry::Entrant(spellings) => Some((at, spellings)),
                _ => None,
            });
        { entrants }.nth(self.roster()?.spelled(name)?)
    }

    /// Results that came with no list of entrants get one.
    fn list_entrants(&mut self) -> Roster {
        if Roster::of_entrants(&self.text()).is_none() {
            self.entrants()
                .iter()
                .for_each(|(name, _)| self.add_entrant(name));
        }
        self.roster().unwrap_or_default()
    }

    /// Keeps the change only if the roster then reads back, with names that results can hold.
    fn change_roster(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), RosterError> {
        let mut changed = self.clone();
        changed.list_entrants();
        change(&mut changed);
        let roster = Roster::of_entrants(&changed.text()).unwrap_or(Err(Flaw::Empty));
        let roster = roster.map_err(|flaw| match flaw {
            Flaw::Shared { spelling, .. } => RosterError(Flaw::Entered(spelling)),
            flaw => RosterError(flaw),
        })?;
        if let Some(name) = roster.names().find(|name| !is_writable(name)) {
            return Err(RosterError(Flaw::Unwritable(name.to_owned())));
        }
        *self = changed;
        Ok(())
    }

    fn add_entrant(&mut self, spellings: &str) {
        self.add_heading(self.keyed("Участник", "Entrant", spellings));
    }

    /// Under the last entrant, and above every result.
    fn add_heading(&mut self, line: String) {
        let is_heading = |line: &String| {
            matches!(
                Entry::of(line),
                Entry::Entrant(_) | Entry::Header(Key::Event, _)
            )
        };
        let is_listed =
            |line: &String| matches!(Entry::of(line), Entry::Result(..) | Entry::Round(_));
        let head = self
            .lines
            .iter()
            .position(is_listed)
            .unwrap_or(self.lines.len());
        let at = self.lines[..head]
            .iter()
            .rposition(is_heading)
            .map_or(0, |at| at + 1);
        self.lines.insert(at, line);
    }

    fn keyed(&self, russian: &str, english: &str, value: &str) -> String {
        format!("{}: {value}", self.language.pick(russian, english))
    }

    fn remove(&mut self, is_unwanted: impl Fn(Entry<'_>) -> bool) {
        self.lines.retain(|line| !is_unwanted(Entry::of(line)));
    }
}

impl GameResult {
    /// None while a question is open, or nobody can tell who won.
    fn of(ruling: &Ruling) -> Option<Self> {
        match (ruling.case().verdict.standing.winner(), ruling.status()) {
            (Some(Player::One), _) => Some(Self::First),
            (Some(Player::Two), _) => Some(Self::Second),
            (_, Status::Drawn) => Some(Self::Draw),
            (_, Status::Void) => Some(Self::Void),
            (_, Status::Unfinished) => Some(Self::Unplayed),
            _ => None,
        }
    }

    fn score(self) -> Score {
        match self {
            Self::First => Score::Won(Player::One),
            Self::Second => Score::Won(Player::Two),
            Self::Draw => Score::Drawn,
            Self::Void => Score::Void,
            Self::Unplayed => Score::Unplayed,
        }
    }
}

fn last_line(ruling: &Ruling) -> usize {
    let case = ruling.case();
    case.line_at(case.text().len()).value
}

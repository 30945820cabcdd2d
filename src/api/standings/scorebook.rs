//! A tournament's own text as plain data, for a program that keeps one.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::record::{Entry, Key, Score, Shape, line_spans};
use crate::render::standings::round;
use crate::render::wording::terms;
use crate::standings::{
    Flaw, Roster, RosterError, System, class_list, is_writable, round_number, spaced,
};
use crate::{Language, Player, Ruling, Status};

/// A whole tournament: read it from its text, change its fields, and write it again. The command reads the text too.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scorebook {
    /// The tournament's name, which may be empty.
    pub event: String,
    /// How the next round will be paired.
    pub system: System,
    /// In a text that lists none, whoever the results name.
    pub entrants: Vec<Entrant>,
    /// In the order written. The first has no number, and holds what stands above any heading.
    pub rounds: Vec<ListedRound>,
}

/// One player of a [`Scorebook`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    /// The name, and then any other spellings.
    pub names: Vec<String>,
    /// Left out of each round that is paired.
    pub absent: bool,
}

/// One round of a [`Scorebook`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ListedRound {
    /// As its heading has it.
    pub number: Option<u32>,
    /// In the order written.
    pub games: Vec<ListedGame>,
    /// Those who have no opponent.
    pub byes: Vec<String>,
    /// Its other lines, such as comments.
    pub notes: Vec<String>,
}

/// One result line of a [`Scorebook`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ListedGame {
    /// As the entrants are named; none if the line does not tell.
    pub players: Option<[String; 2]>,
    /// None if it is unreadable.
    pub result: Option<GameResult>,
    /// Its comment, or the whole line if that was not plain. It is kept as a comment once the game has a result.
    pub remark: String,
}

/// How a [`ListedGame`] ended.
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

impl Scorebook {
    /// None for a text that has any game's record, or has neither an entrant nor several results.
    pub fn read(text: &str) -> Option<Self> {
        let lines = line_spans(text).map(|span| span.of(text));
        let entry =
            |line| Some((line, Entry::of(line))).filter(|own| !matches!(own.1, Entry::Play));
        let lines: Vec<_> = lines.map(entry).collect::<Option<_>>()?;
        let rulings = crate::check(text).ok()?;
        let line_of = |own: &Ruling| own.case().line_at(own.case().record.opening.start()).value;
        let rulings: HashMap<_, _> = rulings.iter().map(|own| (line_of(own), own)).collect();
        let listed = Roster::of_entrants(text).ok().flatten();
        let (mut book, mut round) = (Self::default(), ListedRound::default());
        let (mut roster, mut named) = (listed.clone().unwrap_or_default(), Vec::new());
        let mut entered = |name: &str| {
            named.extend(
                (listed.is_none() && roster.list(name, 0).is_ok()).then(|| Entrant::of(name)),
            );
            roster.name_of(name).to_owned()
        };
        for (at, &(line, entry)) in (1..).zip(&lines) {
            if let Entry::Round(heading) | Entry::Result(Some(heading), _) = entry
                && let number = Some(round_number(heading, round.number))
                && number != round.number
            {
                book.rounds.push(std::mem::take(&mut round));
                round.number = number;
            }
            match entry {
                Entry::Result(_, result) => {
                    let ruling = rulings.get(&at).filter(|_| result.names.is_some());
                    let remark = match result.shape {
                        Shape::Plain if !line.contains('+') => {
                            line.split_once('#')
                                .or(line.split_once("//"))
                                .unwrap_or_default()
                                .1
                        }
                        _ => line,
                    };
                    round.games.push(ListedGame {
                        players: ruling.map(|own| own.players().map(&mut entered)),
                        result: ruling.and_then(|own| GameResult::of(own)),
                        remark: ruling.map_or(line, |_| remark).trim().to_owned(),
                    });
                }
                // Its game's result has taken it in.
                Entry::Header(Key::Decision, _) => round.notes.push(format!("# {line}")),
                Entry::Bye(name) => round.byes.push(entered(name)),
                Entry::Entrant(names) => book.entrants.push(Entrant::of(names)),
                Entry::Header(Key::Event, name) => book.event = name.to_owned(),
                Entry::System(name) if let Some(system) = System::named(name) => {
                    book.system = system
                }
                Entry::Absent(name) if listed.iter().any(|own| own.candidates(name).len() == 1) => {
                }
                Entry::Round(_) => {}
                _ => round
                    .notes
                    .extend((!line.trim().is_empty()).then(|| line.into())),
            }
        }
        book.rounds.push(round);
        let games = book.rounds.iter().flat_map(|round| &round.games);
        if book.entrants.is_empty() {
            games.filter_map(|game| game.result).nth(1)?;
            book.entrants = named;
        }
        for entrant in &mut book.entrants {
            let mut absent = roster.absent.iter().map(|name| roster.name_of(name));
            entrant.absent = absent.any(|name| name == entrant.names[0]);
        }
        Some(book)
    }

    /// Adds the players of a class list: one on each line as in a [`Roster`], or all on one line with commas.
    pub fn enter(&mut self, list: &str) {
        let is_one_line = !list.trim().contains(['\n', '\r', '=']);
        let list = list.replace(|c| is_one_line && ",;".contains(c), "\n");
        self.entrants
            .extend(class_list(&list).map(|own| Entrant::of(own.1)));
    }

    /// The text, with its keys in this language.
    ///
    /// # Errors
    ///
    /// If there is no entrant, two have one name, or no result line could hold a name. Entrants count as lines, from 1.
    pub fn to_text(&self, language: Language) -> Result<String, RosterError> {
        let lines = Vec::from_iter(
            self.entrants
                .iter()
                .map(|own| spaced(&own.names.join(" = "))),
        );
        let roster =
            Roster::of_lines((1..).zip(lines.iter().map(String::as_str))).map_err(RosterError)?;
        if let Some(name) = roster.names().find(|name| !is_writable(name)) {
            return Err(RosterError(Flaw::Unwritable(name.to_owned())));
        }
        let mut text = String::new();
        // Either sign would open a comment.
        let event = spaced(&self.event.replace('#', "№").replace("//", "/"));
        if !event.is_empty() {
            text += &format!("{}: {event}\n", terms::key(Key::Event, language));
        }
        if self.system == System::RoundRobin {
            text += language.pick("Система: круговая\n", "System: round-robin\n");
        }
        let (entrant, absent) = language.pick(("Участник", "Отсутствует"), ("Entrant", "Absent"));
        text.extend(lines.iter().map(|line| format!("{entrant}: {line}\n")));
        let absentees = roster
            .names()
            .zip(&self.entrants)
            .filter(|own| own.1.absent);
        text.extend(absentees.map(|(name, _)| format!("{absent}: {name}\n")));
        for listed in &self.rounds {
            text.extend(
                listed
                    .number
                    .map(|number| format!("\n{}", round::heading(number, language))),
            );
            text.extend(listed.notes.iter().map(|note| format!("{note}\n")));
            text.extend(listed.games.iter().map(|game| game.line() + "\n"));
            text.extend(listed.byes.iter().map(|name| round::bye(name, language)));
        }
        Ok(text)
    }
}

impl Entrant {
    fn of(words: &str) -> Self {
        let (name, others) = words.split_once('=').unwrap_or((words, ""));
        let others = others
            .split([',', ';', '='])
            .filter(|own| !own.trim().is_empty());
        let names = [name].into_iter().chain(others).map(spaced).collect();
        Self {
            names,
            absent: false,
        }
    }
}

impl ListedGame {
    fn line(&self) -> String {
        let score = match self.result {
            Some(GameResult::First) => Score::Won(Player::One),
            Some(GameResult::Second) => Score::Won(Player::Two),
            Some(GameResult::Draw) => Score::Drawn,
            Some(GameResult::Void) => Score::Void,
            Some(GameResult::Unplayed) | None => Score::Unplayed,
        };
        match (&self.players, self.result, self.remark.as_str()) {
            (Some([one, other]), _, "") => score.line(one, other),
            (Some([one, other]), Some(_), remark) => {
                format!("{} # {remark}", score.line(one, other))
            }
            (.., remark) => remark.to_owned(),
        }
    }
}

impl GameResult {
    /// None while nobody can tell who won.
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
}

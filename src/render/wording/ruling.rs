//! The lines that open and close a game's report.

use super::terms::{self, ERRORS, Noun, SHOTS, WARNINGS};
use super::{Moments, Voice};
use crate::Severity;
use crate::game::{Player, Rule, Salvo, Sinking, Touching, Turns};
use crate::language::say;
use crate::referee::{self, Code, Fault, Scope, Standing};
use crate::render::escape::escape;
use crate::ruling::Case;

const QUESTIONS: Noun = Noun(["вопрос", "вопроса", "вопросов"], ["question", "questions"]);

/// How many of the cells that a win hangs on are named.
const MOST_CELLS: usize = 5;

/// `game.txt: Лена и Миша, учебные правила, 8 выстрелов`.
pub(crate) fn how_it_was_read(case: &Case) -> String {
    let (voice, language, rules) = (Voice::new(case), case.language, &case.record.rules);
    let number = case.number();
    let file = case.file.as_deref().map(|file| escape(file).into_owned());
    let game =
        (number > 1 || file.is_none()).then(|| say!(language, "партия {number}", "game {number}"));
    let place = file.into_iter().chain(game).collect::<Vec<_>>().join(", ");
    if is_refused(case) {
        return place;
    }
    let [one, other] = Player::BOTH.map(|player| voice.name(player));
    let players = say!(language, "{one} и {other}", "{one} and {other}");
    let mut named = terms::rules_named(rules.preset, language);
    let changes: Vec<String> = rules.changes().map(|rule| voice.change(&rule)).collect();
    if !changes.is_empty() {
        named += &format!(" ({})", changes.join(", "));
    }
    let parts = match Scope::of(&case.record) {
        Scope::Result => vec![players, say!(language, "только итог", "only the result")],
        Scope::Layout(owner) => vec![
            voice.name(owner),
            named,
            say!(language, "только расстановка", "only a layout"),
        ],
        Scope::Sheets => vec![
            players,
            named,
            say!(
                language,
                "только отметки на листах",
                "only the marks on the sheets"
            ),
        ],
        Scope::Log | Scope::OwnList(_) => vec![
            players,
            named,
            SHOTS.counted(case.verdict.shots(), language),
        ],
    };
    format!("{place}: {}", parts.join(", "))
}

impl Voice<'_> {
    /// A departure from the preset, in a few words.
    fn change(self, rule: &Rule) -> String {
        let (language, value) = (self.language, terms::rule_value(rule, self.language));
        match rule {
            Rule::Board(_) => say!(language, "поле {value}", "board {value}"),
            Rule::Ships(_) => say!(language, "свой набор кораблей", "other ships"),
            Rule::Touching(Touching::Never) => say!(language, "без касаний", "no touching"),
            Rule::Touching(Touching::Corners) => {
                say!(language, "касание углами", "touching at corners")
            }
            Rule::Touching(Touching::Allowed) => say!(language, "с касаниями", "touching allowed"),
            Rule::Bends(_) => say!(language, "с изгибами", "bent ships"),
            Rule::Sinking(Sinking::Silent) => say!(language, "без «потоплен»", "silent sinking"),
            Rule::Turns(Turns::Alternate) => say!(language, "по очереди", "alternate turns"),
            Rule::Salvo(Salvo::Ships) => say!(language, "залпами", "salvo"),
            Rule::Salvo(Salvo::Shots(shots)) => {
                say!(language, "залпами по {shots}", "salvo of {shots}")
            }
            Rule::Turns(_) | Rule::Sinking(_) | Rule::Columns(_) => value,
        }
    }
}

fn is_refused(case: &Case) -> bool {
    (case.verdict.faults.first()).is_some_and(|fault| fault.value.code() == Code::Limit)
}

fn has(case: &Case, code: Code) -> bool {
    (case.verdict.faults.iter()).any(|fault| fault.value.code() == code)
}

/// Whether the record cannot show that the fault was harmless.
fn has_unknown_effect(fault: &Fault) -> bool {
    match fault {
        Fault::ImpossibleAnswers { .. }
        | Fault::AmbiguousShip { .. }
        | Fault::BrokenSeal { .. } => true,
        Fault::AmbiguousCall { readings, .. } => readings
            .iter()
            .any(|reading| reading.answers.only().is_none()),
        _ => false,
    }
}

/// Who won, or why nobody has; but first, any change that the game is judged with.
pub(crate) fn result(case: &Case) -> String {
    let (voice, language) = (Voice::new(case), case.language);
    let typos = case
        .verdict
        .faults
        .iter()
        .filter_map(|fault| match &fault.value {
            Fault::LikelyTypo { owner, ship, meant } => Some(voice.typo(*owner, *ship, meant)),
            _ => None,
        });
    let changes = typos.map(|(written, meant)| {
        say!(
            language,
            "Похоже, во флоте опечатка, поэтому партия проверена с {meant} вместо {written}; сверьте это с листом. ",
            "A fleet seems to be miscopied, so the game is judged with {meant} for {written}; check that against the sheet. "
        )
    });
    changes.chain([standing(case)]).collect()
}

fn standing(case: &Case) -> String {
    let (voice, language, scope) = (Voice::new(case), case.language, Scope::of(&case.record));
    let is_not_begun = scope == Scope::Log && case.record.calls.is_empty();
    match case.verdict.standing {
        _ if is_refused(case) => say!(language, "Партия не проверена.", "The game was not judged."),
        Standing::Won {
            winner,
            by_resignation,
        } => {
            let (name, loser) = (voice.name(winner), voice.name(winner.other()));
            match by_resignation {
                true => say!(
                    language,
                    "{loser} сдаётся. Победитель — {name}.",
                    "{loser} resigns. The winner is {name}."
                ),
                false => say!(language, "Победитель — {name}.", "The winner is {name}."),
            }
        }
        Standing::Unfinished { .. } if let Scope::Layout(owner) = scope => layout(case, owner),
        Standing::Unfinished { next } => match (next.map(|next| voice.name(next)), is_not_begun) {
            (Some(name), true) => say!(
                language,
                "Выстрелов ещё не было, начинает {name}.",
                "No shot has been fired yet; {name} begins."
            ),
            (None, true) => say!(
                language,
                "Выстрелов ещё не было.",
                "No shot has been fired yet."
            ),
            (Some(name), false) => say!(
                language,
                "Партия не окончена, сейчас стреляет {name}.",
                "The game is not over; it is {name}'s turn."
            ),
            (None, false) => say!(
                language,
                "Партия не окончена; чей ход, по записи не видно.",
                "The game is not over; the turn could be either player's."
            ),
        },
        Standing::Void if has(case, Code::FleetSeen) => say!(
            language,
            "Партия не считается: чужой флот был виден. Честно будет сыграть заново.",
            "The game is void: a fleet was seen. The fair thing is a new game."
        ),
        Standing::Void => say!(
            language,
            "Партия не считается: её играли с неправильной расстановкой. Честно будет сыграть заново.",
            "The game is void: it was played with an illegal layout. The fair thing is a new game."
        ),
        Standing::Drawn => say!(language, "Ничья.", "It is a draw."),
        Standing::Undecided => undecided(case, scope),
    }
}

fn layout(case: &Case, owner: Player) -> String {
    let language = case.language;
    let is_known = (case.record.fleets[owner].as_ref()).is_some_and(|fleet| fleet.is_known());
    let is_unread = (case.verdict.faults.iter()).any(|fault| fault.value.code().is_unreadable());
    match case.verdict.charges().any(Fault::is_of_layout) {
        true => say!(
            language,
            "Расстановка неверна: исправьте её до первого выстрела.",
            "The layout is not legal: mend it before the first shot."
        ),
        false if is_known && !is_unread => {
            say!(language, "Расстановка верна.", "The layout is legal.")
        }
        false => say!(
            language,
            "Расстановку удалось проверить не всю.",
            "Not all of the layout could be checked."
        ),
    }
}

fn undecided(case: &Case, scope: Scope) -> String {
    let (voice, language) = (Voice::new(case), case.language);
    let disputed = referee::deciding_cells(&case.record).filter(|_| scope == Scope::Sheets);
    let cells: Vec<String> = disputed
        .map(|(shooter, cell)| voice.cell(shooter, cell))
        .collect();
    let named = cells[..cells.len().min(MOST_CELLS)].join(", ");
    match cells.len() {
        0 if has(case, Code::DoubtfulReading) => say!(
            language,
            "Итог партии пока неизвестен.",
            "The result is not known yet."
        ),
        0 => say!(
            language,
            "Кто победил, сказать нельзя: в записи для этого не хватает сведений.",
            "This record cannot tell who won: the result depends on something that it leaves unknown."
        ),
        1 => say!(
            language,
            "Кто победил, сказать нельзя: итог зависит от спорной отметки в клетке {named}.",
            "The sheets cannot tell who won: the result hangs on the disputed mark on {named}."
        ),
        2..=MOST_CELLS => say!(
            language,
            "Кто победил, сказать нельзя: итог зависит от спорных отметок в клетках {named}.",
            "The sheets cannot tell who won: the result hangs on the disputed marks on {named}."
        ),
        _ => say!(
            language,
            "Кто победил, сказать нельзя: итог зависит от спорных отметок в клетках {named} и других.",
            "The sheets cannot tell who won: the result hangs on the disputed marks on {named} and more."
        ),
    }
}

/// What must be known beside any result: each seal that holds, and what may yet change the ruling.
pub(crate) fn remarks(case: &Case) -> Vec<String> {
    let (voice, language) = (Voice::new(case), case.language);
    let seals =
        referee::seals(&case.record, &case.verdict).filter(|(_, holds)| *holds == Some(true));
    let mut remarks: Vec<String> = seals
        .map(|(seal, holds)| voice.seal_status(seal.owner, holds))
        .collect();
    if has(case, Code::Syntax) {
        remarks.push(say!(
            language,
            "Часть записи не прочитана, поэтому решение может измениться.",
            "Part of the record could not be read, so the ruling may change."
        ));
    } else if has(case, Code::DoubtfulReading) {
        remarks.push(say!(
            language,
            "После вашего ответа решение может измениться.",
            "The ruling may change with your answer."
        ));
    }
    remarks
}

/// The result, and what the findings come to.
pub(crate) fn ruling(case: &Case) -> String {
    if is_refused(case) {
        return result(case);
    }
    let sentences = [result(case)]
        .into_iter()
        .chain(tally(case))
        .chain(effect(case));
    sentences.chain(remarks(case)).collect::<Vec<_>>().join(" ")
}

fn tally(case: &Case) -> Option<String> {
    let language = case.language;
    let mut counts = [(ERRORS, 0), (QUESTIONS, 0), (WARNINGS, 0)];
    for fault in &case.verdict.faults {
        match (&fault.value, fault.value.severity()) {
            (Fault::Question(_), _) => counts[1].1 += 1,
            (_, Severity::Error) => counts[0].1 += 1,
            (_, Severity::Warning) => counts[2].1 += 1,
            (_, Severity::Advice) => {}
        }
    }
    let is_sound = counts[0].1 + counts[1].1 == 0;
    let only_asks = counts[0].1 + counts[2].1 == 0;
    let present = counts.into_iter().filter(|&(_, count)| count > 0);
    let mut parts: Vec<String> = present
        .map(|(noun, count)| noun.counted(count, language))
        .collect();
    let Some(last) = parts.pop() else {
        let has_play = Scope::of(&case.record).needs_fleets();
        return has_play.then(|| say!(language, "Ошибок нет.", "No faults."));
    };
    let others = parts.join(", ");
    Some(match parts.is_empty() {
        _ if is_sound => say!(
            language,
            "Ошибок нет, но есть {last}.",
            "No errors, but {last}."
        ),
        _ if only_asks => say!(language, "У судьи {last}.", "The referee has {last}."),
        true => say!(language, "В записи {last}.", "The record has {last}."),
        false => say!(
            language,
            "В записи {others} и {last}.",
            "The record has {others} and {last}."
        ),
    })
}

/// Whether the faults changed the course of play, where that can be said.
fn effect(case: &Case) -> Option<String> {
    let (language, verdict) = (case.language, &case.verdict);
    let faults = || verdict.faults.iter().map(|fault| &fault.value);
    if verdict.standing == Standing::Void || faults().any(|fault| fault.code().is_unreadable()) {
        return None;
    }
    let Some(first) = (verdict.faults.iter()).find(|fault| verdict.affects_play(&fault.value))
    else {
        let is_harmless = faults().any(|fault| fault.severity() == Severity::Error)
            && !case.record.calls.is_empty()
            && !faults().any(|fault| {
                has_unknown_effect(fault) || verdict.may_have_misled(&case.record, fault)
            });
        return is_harmless.then(|| {
            say!(
                language,
                "На ход игры это не повлияло.",
                "Play was not affected."
            )
        });
    };
    let shot = Moments::of(case).shot(first.value.call()?, first.span);
    Some(match first.value.code() {
        Code::AmbiguousColumn => say!(
            language,
            "Ответ на выстрел {shot} зависит от столбца: договоритесь, какой столбец имелся в виду, или переиграйте с этого места.",
            "The answer to shot {shot} depends on the column: agree on it, or replay from there."
        ),
        _ => say!(
            language,
            "Это повлияло на игру: честно будет переиграть с выстрела {shot}.",
            "Play was affected: it is fair to replay from shot {shot}."
        ),
    })
}

//! The answers to each question of the gate.

use super::edit::{Choice, Edit, Pen};
use super::shots::{ANSWERS, Shot, answers_from, may_be_sign};
use crate::game::{Answer, Player, layout_faults};
use crate::language::say;
use crate::record::{Aim, Guess, Key, Left, Span};
use crate::referee::{Doubt, Scrap, Topic};
use crate::render::escape::brief;
use crate::render::wording::terms;

impl<'a> Pen<'a> {
    pub(super) fn doubt(self, doubt: &Doubt, span: Span) -> Vec<Choice> {
        let shots = (0..self.case.verdict.moves.len()).map(|call| self.shot_of(call));
        match *doubt {
            Doubt::HouseRule(ref rule) => self.house_rule(rule),
            Doubt::Coordinates => self.coordinates(span),
            Doubt::Guess(Guess::Setting(key)) => self.setting(key, span),
            Doubt::Guess(Guess::UnknownRule) => self.unknown_rule(span),
            Doubt::Guess(Guess::Call) => self.guessed_call(span),
            Doubt::Guess(Guess::Answer) => self.guessed_answer(span),
            Doubt::Guess(Guess::Fleet | Guess::Painted(_)) => self.guessed_fleet(span),
            Doubt::Guess(Guess::Struck | Guess::StruckShips(_)) => self.struck(span),
            Doubt::Guess(Guess::Result) => self.guessed_result(span),
            Doubt::Guess(Guess::Order) => vec![
                self.relog(shots)
                    .called("Да, в таком порядке", "Yes, in that order"),
                self.free_turns(),
            ],
            Doubt::Words { about, ref all } => self.words(about, all, span),
            Doubt::Scrap(scrap) => self.scrap(scrap, span),
            Doubt::Doubled => vec![
                self.aside(self.clause(span))
                    .called("Да, это записано дважды", "Yes, it is written twice"),
                self.as_written("Нет, так и стреляли", "No, they did shoot again"),
            ],
            Doubt::Lost(likeliest) => {
                let call = self.call_at(span).into_iter();
                let lost = call.flat_map(|call| {
                    answers_from(likeliest).map(move |own| self.lost_shot(call, own))
                });
                lost.chain([self.as_written("Ничего не пропущено", "Nothing is missing")])
                    .collect()
            }
            Doubt::Reversed => vec![
                self.relog(shots.rev())
                    .called("Да, снизу вверх", "Yes, from the bottom up"),
                self.as_written("Нет, сверху вниз", "No, from the top down"),
            ],
            Doubt::Shooters(first) => {
                let by_turns = shots.scan(first, |next, shot| {
                    let shot = Shot {
                        shooter: *next,
                        ..shot
                    };
                    *next = self.due_after(shot);
                    Some(shot)
                });
                let name = self.name(first);
                let label = say!(self.language, "Да, начинает {name}", "Yes, {name} begins");
                vec![
                    self.relog(by_turns).labelled(label),
                    self.as_written("Нет, всё так, как записано", "No, it is as written"),
                ]
            }
            Doubt::Unchecked => {
                let edit = self.edit().insert(self.lines(span).start(), "# ");
                vec![edit.called("Сверено, всё так", "It is checked, and right")]
            }
        }
    }

    /// No slip in copying is supposed after this.
    fn as_written(self, russian: &'static str, english: &'static str) -> Choice {
        let words = (self.record.language).pick("записано так, как было", "written as it happened");
        self.header(&self.keyed(Key::Checked, words))
            .called(russian, english)
    }

    pub(super) fn leave_out(self, words: Span) -> Choice {
        self.aside(words).called("Не учитывать", "Leave it out")
    }

    fn struck(self, words: Span) -> Vec<Choice> {
        let bare = words.of(self.text).trim_matches('~');
        vec![
            self.replace(words, "")
                .called("Не считается", "It does not count"),
            (self.edit().mend(words, bare)).called("Считается", "It counts"),
        ]
    }

    fn guessed_call(self, cell: Span) -> Vec<Choice> {
        let Some(call) = self.call_at(cell) else {
            return Vec::new();
        };
        let (shot, mut choices) = (self.shot_of(call), Vec::new());
        // In a chat only an answer shows that a cell was a call.
        if shot.answer.is_some() || !self.record.is_dialogue {
            choices.push(self.restating(call, shot));
        }
        let answers = (ANSWERS.into_iter().map(Some)).filter(|&own| own != shot.answer);
        choices.extend(answers.map(|answer| self.restating(call, Shot { answer, ..shot })));
        let shooter = shot.shooter.other();
        choices.extend([
            self.restating(call, Shot { shooter, ..shot }),
            self.no_shot(call),
        ]);
        choices
    }

    fn guessed_answer(self, words: Span) -> Vec<Choice> {
        let calls = self.call_at(words).into_iter();
        let answers = calls.flat_map(|call| self.answers_to(call));
        let none = self.aside(self.clause(words));
        answers
            .chain([none.called("Это не ответ", "It is not an answer")])
            .collect()
    }

    fn answers_to(self, call: usize) -> impl Iterator<Item = Choice> {
        let shot = self.shot_of(call);
        let answers = answers_from(shot.answer).map(Some);
        answers.map(move |answer| self.restating(call, Shot { answer, ..shot }))
    }

    fn scrap(self, Scrap { cell, answer }: Scrap, words: Span) -> Vec<Choice> {
        let (clause, due) = (self.clause(words), self.due_at(words));
        let speaker = self.segment(words).speaker.filter(|_| cell.is_some());
        let shooters = speaker.map_or(vec![due, due.other()], |own| vec![own, own.other()]);
        let answers = answer.map_or(ANSWERS.to_vec(), |own| vec![own]);
        let aim = cell.map_or(Aim::Forgotten, Aim::Cell);
        let mut choices = Vec::new();
        for shooter in shooters {
            for &answer in &answers {
                let shot = Shot::new(shooter, aim, Some(answer));
                let edit = self.write_shot(self.edit(), clause, shot);
                choices.push(edit.labelled(brief(&self.line_of(shot))));
            }
        }
        choices.push(
            self.aside(clause)
                .called("Это не выстрел", "It is not a shot"),
        );
        choices
    }

    /// All that a fleet is read from.
    pub(super) fn fleet_words(self, owner: Player) -> Option<Span> {
        let fleet = self.record.fleets[owner].as_ref()?;
        Some(self.clause(fleet.span.to(fleet.ships_span().unwrap_or(fleet.span))))
    }

    /// `whose` ships, under the name of `owner`; none for a layout that words may have been left out of.
    pub(super) fn fleet_line(self, whose: Player, owner: Player) -> Option<String> {
        let (record, fleet) = (self.record, self.record.fleets[whose].as_ref()?);
        let is_whole = layout_faults(&fleet.layout(), &record.rules).is_empty()
            || record.leftovers_in(self.fleet_words(whose)?).is_empty();
        let heading = &record.sheets[whose].heading;
        let ships = Vec::from_iter((fleet.ships.iter()).map(|own| terms::ship(heading, &own.ship)));
        (is_whole && fleet.is_known()).then(|| self.fleet_head(owner) + " " + &ships.join(", "))
    }

    pub(super) fn owner_at(self, span: Span) -> Option<Player> {
        let has_it = |&owner: &Player| self.fleet_words(owner).is_some_and(|own| own.covers(span));
        let is_headed =
            |&owner: &Player| self.record.fleets[owner].iter().any(|own| own.span == span);
        let mut players = Player::BOTH.into_iter();
        players.clone().find(is_headed).or(players.find(has_it))
    }

    fn guessed_fleet(self, span: Span) -> Vec<Choice> {
        let Some((whose, words)) =
            (self.owner_at(span)).and_then(|own| Some((own, self.fleet_words(own)?)))
        else {
            return Vec::new();
        };
        let owned_by = |owner: Player| {
            let mut edit = self.aside(words).header(&self.fleet_line(whose, owner)?);
            if owner != whose
                && let Some(others) = self.fleet_words(owner)
            {
                edit = edit
                    .set_aside(others)
                    .header(&self.fleet_line(owner, whose)?);
            }
            Some(self.as_fleet_of(edit, owner))
        };
        let owners = [whose, whose.other()].into_iter().filter_map(owned_by);
        owners.chain([self.leave_out(words)]).collect()
    }

    /// The record's own line for the result that is told at this name.
    pub(super) fn result_line(self, name: Span) -> Option<(String, Player)> {
        let record = self.record;
        let winners = (record.winners.iter()).map(|own| (Key::Winner, own, own.value));
        let resigns = (record.resigns.iter()).map(|own| (Key::Resigns, own, own.value.other()));
        let (key, named, winner) = winners.chain(resigns).find(|own| own.1.span == name)?;
        Some((self.keyed(key, &record.names[named.value]), winner))
    }

    fn guessed_result(self, name: Span) -> Vec<Choice> {
        let words = self.clause(name);
        let Some((line, winner)) = self.result_line(name) else {
            return vec![self.leave_out(words)];
        };
        let stated = self
            .aside(words)
            .line_under(words, &line)
            .labelled(brief(&line));
        vec![stated, self.decision(winner, name), self.leave_out(words)]
    }

    fn decision(self, winner: Player, under: Span) -> Choice {
        let (line, name) = (
            self.keyed(Key::Decision, self.case.name(winner)),
            self.name(winner),
        );
        let label = say!(
            self.language,
            "Так решили: побеждает {name}",
            "It was decided that {name} wins"
        );
        self.edit().line_under(under, &line).labelled(label)
    }

    fn words(self, about: Topic, all: &[Span], words: Span) -> Vec<Choice> {
        let idle = self
            .idle(all)
            .called("Эти слова ничего не меняют", "These words change nothing");
        match about {
            Topic::Call(index) => {
                let (call, sign) = (&self.record.calls[index], words.of(self.text));
                let mut left = self.record.leftovers_in(words).iter();
                let is_unknown = left.all(|own| own.word == Left::Unknown);
                let is_its_word =
                    sign.to_lowercase() == call.answer_span().of(self.text).to_lowercase();
                let follows = words > call.aim.span
                    && words.end() >= self.segment(call.answer_span()).span.start();
                let mut choices =
                    match is_unknown && follows || is_its_word && words < call.aim.span {
                        true => self.meanings(sign),
                        false => Vec::new(),
                    };
                let is_other =
                    |own: &Choice| own.label != brief(&self.line_of(self.shot_of(index)));
                if choices.is_empty() {
                    choices.extend(self.answers_to(index).filter(is_other));
                }
                [vec![idle], choices, vec![self.no_shot(index)]].concat()
            }
            Topic::Turn(call) => vec![idle, self.lost_shot(call, Answer::Miss), self.free_turns()],
            Topic::Result(winner) => vec![idle, self.decision(winner, words)],
            Topic::Fleet(owner) => {
                let idle = self.fleet_line(owner, owner).map(|_| idle);
                idle.into_iter()
                    .chain(self.fleet_words(owner).map(|own| self.leave_out(own)))
                    .collect()
            }
            Topic::Nothing => vec![idle],
        }
    }

    /// A line of talk becomes a comment, and an unknown word among facts is explained as nothing.
    fn idle(self, words: &[Span]) -> Edit<'a> {
        let (mut edit, mut signs, mut last) = (self.edit(), Vec::new(), None);
        for own in words.iter().flat_map(|&own| self.record.leftovers_in(own)) {
            let (sentence, typed) = (own.sentence, own.span.of(self.text));
            let is_talk =
                sentence.is_passed_over && self.fills(sentence.span, self.segment(own.span).span);
            if own.word == Left::Unknown && may_be_sign(typed) && !is_talk {
                signs.push(typed);
            } else if !is_talk {
                edit = edit.replace(own.span, "");
            } else if last.replace(sentence.span) != Some(sentence.span) {
                edit = edit.set_aside(sentence.span);
            }
        }
        let nothing = terms::nothing(self.record.language);
        match signs.is_empty() {
            true => edit,
            false => edit.header(&self.legend(signs.into_iter().map(|sign| (sign, nothing)))),
        }
    }
}

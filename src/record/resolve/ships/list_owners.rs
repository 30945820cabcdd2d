//! Tells whose the ships in a passage are.

use super::ship_list::{self, ShipList};
use crate::game::Player;
use crate::record::lines::{Key, Labelling, Mark, Term, Word, fold, has_term, span_of};
use crate::record::resolve::play::clauses::has_unknown;
use crate::record::resolve::play::passage::Passage;
use crate::record::resolve::play::speaker::Speaker;
use crate::record::resolve::{Resolver, Subject};

impl Resolver<'_> {
    /// Reads the ships in a passage, which may give both players'.
    pub(crate) fn read_ships(&mut self, passage: Passage<'_>) {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let is_keyed = has_term(words, |term| {
            matches!(term, Term::Key(Key::Fleet | Key::Ships))
        });
        let opening = words.split(Word::is_cell).next().unwrap_or_default();
        let is_owned =
            opening.iter().any(|word| word.player().is_some()) && speaker == Speaker::Nobody;
        if has_term(words, |term| term == Term::You)
            && !has_term(words, |term| term == Term::My)
            && !words
                .windows(2)
                .any(|pair| pair[0].is(Term::Me) && pair[1].is(Term::Placed))
            && !is_owned
        {
            return self.skip(words);
        }
        let voice = speaker.player().map(|player| player.value).filter(|_| {
            self.message_from != Speaker::Nobody || matches!(speaker, Speaker::Labelled(_))
        });
        if let Some(label) = line.labelled(Labelling::InPhrase).filter(|label| {
            voice.is_none()
                && words.len() == line.words.len()
                && words.get(label.words.start).is_some_and(Word::is_unknown)
        }) && !words.iter().any(|word| word.player().is_some())
            && (is_keyed && label.how == Labelling::InPhrase
                || self.topic.is_none() && !self.fleets.is_open() && label.how >= Labelling::Bare)
        {
            self.fleets.has_stray_list = true;
            return self.report_name(label.span);
        }
        let mut start = 0;
        let mut owner = voice;
        let (mut has_cells, mut is_named, mut has_subject) = (false, false, false);
        let mut last_pronoun = None;
        for (at, word) in words.iter().enumerate() {
            has_cells |= word.is_cell();
            is_named &= !word.ends_sentence();
            // «Её листка нет, знаю только свои»
            let is_writers = !has_subject
                && word.is(Term::Filler)
                && word.span.of(self.text).starts_with("сво")
                && owner.is_some()
                && voice.is_none();
            has_subject &= !word.ends_clause();
            has_subject |= word.is_plain_name();
            let writer = is_writers.then(|| self.cast.player_named("я")).flatten();
            is_named &= writer.is_none();
            // “He drew … She drew …”
            let opens_sentence = words[..at].last().is_none_or(Word::ends_sentence);
            let pronoun =
                (opens_sentence && word.is(Term::They)).then(|| is_feminine(word, self.text));
            let is_other = pronoun
                .zip(last_pronoun)
                .is_some_and(|(new, last)| new != last);
            last_pronoun = pronoun.or(last_pronoun.filter(|_| word.player().is_none()));
            let named = word
                .player()
                .or(voice.filter(|_| word.is(Term::My)))
                .or(writer)
                .or(owner.filter(|_| is_other).map(Player::other));
            let owns_next = |next: &Word| {
                next.is(Term::Placed) || next.is_mark(Mark::Colon) && self.topic.is_none()
            };
            if has_cells
                && word.is_unknown()
                && word.is_capitalised(self.text)
                && (words[at - 1].ends_sentence() && words.get(at + 1).is_some_and(owns_next)
                    || matches!(
                        words[at - 1].term(),
                        Some(Term::Key(Key::Fleet | Key::Ships))
                    ))
                && words[at..].iter().any(Word::is_cell)
            {
                self.fleets.has_stray_list = true;
                self.report_name(word.span);
                return self.add_ships(passage, &words[start..at], owner, is_keyed);
            }
            let is_possessor = || {
                words[..at]
                    .last()
                    .is_some_and(|by| matches!(by.span.of(self.text), "у" | "У"))
            };
            let is_signature = || owner.is_none() && !words[at..].iter().any(Word::is_cell);
            match named {
                Some(player) if has_cells && is_signature() => owner = Some(player),
                Some(player)
                    if has_cells
                        && Some(player) != owner
                        && words[at..].iter().any(Word::is_cell) =>
                {
                    let lead = words[start..at]
                        .iter()
                        .rev()
                        .take_while(|word| word.term().is_some())
                        .count();
                    self.add_ships(passage, &words[start..at - lead], owner, is_keyed);
                    (start, owner, has_cells, is_named) = (at - lead, Some(player), false, true);
                }
                Some(player)
                    if !has_cells && (!is_named || word.is(Term::My) || is_possessor()) =>
                {
                    (owner, is_named) = (Some(player), Some(player) != voice);
                }
                _ => {}
            }
        }
        self.add_ships(passage, &words[start..], owner, is_keyed);
    }

    pub(crate) fn add_ships(
        &mut self,
        passage: Passage<'_>,
        words: &[Word],
        named: Option<Player>,
        is_keyed: bool,
    ) {
        let last_call = self.log.calls.last().filter(|_| self.log.has_sure_call());
        if let Some(columns) = &mut self.player_columns
            && named.is_none()
            && last_call.is_none_or(|call| call.aim.span < columns.names[0].span)
        {
            columns.has_ships = true;
            let columns = *columns;
            let side = |word: &Word| columns.owner(passage.line, word.span, self.text).value;
            let (left, right) = words.split_at(
                words
                    .iter()
                    .take(400)
                    .take_while(|word| side(word) == columns.names[0].value)
                    .count(),
            );
            for (part, name) in [left, right].into_iter().zip(columns.names) {
                self.add_ships(passage, part, Some(name.value), is_keyed);
            }
            return;
        }
        let (items, odd_words) = ship_list::read(words, self.text);
        let Some(span) = span_of(words).filter(|_| !items.is_empty()) else {
            return;
        };
        let opens_fleet = has_term(words, |term| term == Term::Key(Key::Fleet));
        let topic = self.topic.filter(|topic| {
            topic.subject != Subject::Shots && named.is_none_or(|named| named == topic.owner.value)
        });
        let continued = self.fleets.open_owner().filter(|_| !opens_fleet);
        let owner = named
            .or(topic.map(|topic| topic.owner.value))
            .or(continued.flatten());
        let is_prose = has_unknown(if self.log.has_sure_call() {
            passage.words
        } else {
            words
        }) && !is_keyed
            && topic.is_none_or(|topic| topic.subject == Subject::Mention);
        if owner.is_none() && is_prose && !self.fleets.is_open() {
            return self.skip(words);
        }
        let goes_on = topic.is_some()
            || words
                .last()
                .is_some_and(|word| word.is_mark(Mark::Comma) || word.is(Term::And));
        let is_talk = self.log.has_sure_call()
            && topic.is_none()
            && (is_prose || has_term(words, |term| term == Term::UntilMiss))
            && !has_term(passage.words, |term| {
                term.speaks_of_ships() || term == Term::My
            });
        let list = ShipList {
            owner,
            span: topic
                .filter(|_| named.is_none())
                .map_or(span, |topic| topic.line),
            items,
            odd_words,
            is_prose,
            is_talk,
            is_partial: false,
        };
        // Two bare lists in a row are two players', unless a heading or a label says otherwise.
        let continues = continued == Some(owner)
            && (owner.is_some()
                || self.fleets.goes_on()
                || has_term(words, |term| term == Term::ShipKind));
        self.fleets.add_list(
            list,
            continues,
            goes_on || self.section == Some(Subject::Fleet) && owner.is_none(),
        );
        self.sheet_of = topic
            .map(|topic| topic.owner)
            .or(self.sheet_of.filter(|_| continues));
        self.topic = None;
    }
}

fn is_feminine(pronoun: &Word, text: &str) -> bool {
    matches!(
        fold(pronoun.span.of(text)).as_str(),
        "она" | "ее" | "she" | "her"
    )
}

//! Lines with no cell and no answer: titles, headings, statements and small talk.

use super::names::introductions::numbered_player;
use super::play::aims;
use super::play::clauses::{has_unknown, last_clause};
use super::play::hearing;
use super::play::hearing::Setting;
use super::play::passage::Passage;
use super::play::player_columns::PlayerColumns;
use super::play::speaker::Speaker;
use super::{Resolver, Subject, Topic};
use crate::record::lines::{
    Key, Labelling, Line, Mark, Stamp, Term, Word, has_term, is_title, leading_key, trim_marks,
};
use crate::record::{Aside, Note, Spanned};

impl Resolver<'_> {
    /// A line with no cell and no plain answer. False if it is prose that must be kept as written.
    pub(super) fn read_without_play(&mut self, passage: Passage<'_>) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        if is_title(line, words)
            && !self.log.has_sure_call()
            && self.message_from == Speaker::Nobody
        {
            self.asides
                .push(Spanned::new(Aside::Title, line.text_span()));
            self.read_statements(passage);
            return true;
        }
        if self.read_faint_play(passage) {
            return true;
        }
        if line.holds.facts && self.read_statements(passage) {
            return words.len() < 5;
        }
        // The title of a table's first column may be any word.
        let titles = match words {
            [_, border, rest @ ..]
                if matches!(border.mark(), Some(Mark::Bar | Mark::Semicolon)) =>
            {
                rest
            }
            _ => words,
        };
        if let Some(columns) = PlayerColumns::read(line, words, self.text)
            .filter(|_| !has_unknown(titles) && self.message_from == Speaker::Nobody)
        {
            self.player_columns = Some(columns);
            self.topic = None;
            return true;
        }
        let is_message = line.stamp != Stamp::None || self.message_from != Speaker::Nobody;
        let said = trim_marks(
            line.labelled(Labelling::Speaker)
                .map_or(words, |label| &words[label.words.end..]),
        );
        if is_message && said.iter().all(|word| word.player().is_some()) {
            return true;
        }
        if let Some(name) = numbered_player(line, words, self.text) {
            self.topic = self
                .cast
                .player_named(name.of(self.text))
                .map(|player| Topic {
                    owner: Spanned::new(player, name),
                    subject: Subject::Mention,
                    line: line.text_span(),
                });
            self.fleets.close_list();
            return true;
        }
        if self.read_heading(passage) || self.read_garbled_shot(passage) {
            return true;
        }
        if !is_message
            && speaker
                .player()
                .is_none_or(|player| !line.span.covers(player.span))
            && self.read_unknown_header(line, words)
        {
            return true;
        }
        if let [word] = said
            && word.is_unknown()
        {
            let typo = self.not_an_answer(word);
            if matches!(typo.value, Note::Unreadable(_, Some(_)))
                && self.log.take_typo(typo, speaker.player())
            {
                return false;
            }
        }
        if self.log.has_sure_call()
            || matches!(speaker, Speaker::Labelled(_)) && !said.is_empty()
            || is_message
        {
            self.skip(if said.is_empty() { words } else { said });
        }
        false
    }

    /// «Миша: было», «Лена: м» or «Миша: ?».
    pub(super) fn read_faint_play(&mut self, passage: Passage<'_>) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let is_answer = self.log.open_call().is_some()
            && matches!(hearing::hear(words, Setting::Alone, self.text), Ok(Some(_)));
        let said = line
            .label
            .as_ref()
            .map_or(words, |label| &words[label.words.end..]);
        let is_forgotten = (speaker.player().is_some() || line.number.is_some())
            && said
                .iter()
                .all(|word| word.mark().is_some() || word.possible_answer().is_some())
            && !aims::find(said, self.text).is_empty();
        if is_answer || is_forgotten {
            self.read_play_of(passage);
        }
        is_answer || is_forgotten
    }

    /// «Лена (о — вода, ■ — корабль)» looks like play, until a grid follows it.
    pub(super) fn take_heading_of_grid(&mut self, before: &[Line]) {
        let last = before.iter().rev().take(4).find(|line| !line.is_blank());
        if let Some(line) = last
            .filter(|line| line.holds.cells == 0 && line.holds.answers > 0 && line.holds.ship_words)
        {
            let words = self.lines.words_of(line);
            let words = words
                .split(|word| word.is_mark(Mark::Open))
                .next()
                .unwrap_or(words);
            self.read_heading(Passage {
                line,
                words,
                speaker: Speaker::Nobody,
            });
        }
    }

    /// Notes whose the next lines are. True for a line that says nothing else.
    pub(super) fn read_heading(&mut self, passage: Passage<'_>) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let says = |wanted: fn(Term) -> bool| has_term(words, wanted);
        let of_shots = says(|term| matches!(term, Term::Shoot | Term::Key(Key::Shots)));
        let of_fleet = says(|term| term.speaks_of_ships() || term == Term::Key(Key::Board));
        let subject = match (
            says(|term| term == Term::Key(Key::Shots)),
            of_fleet,
            of_shots,
        ) {
            (true, ..) | (_, false, true) => Subject::Shots,
            (_, true, _) => Subject::Fleet,
            _ => Subject::Either,
        };
        let is_plain = !has_unknown(words);
        let is_said = matches!(speaker, Speaker::Labelled(_))
            && words
                .iter()
                .skip_while(|word| !word.is_mark(Mark::Colon))
                .any(|word| word.mark().is_none());
        if (is_said || self.message_from != Speaker::Nobody)
            && subject != Subject::Fleet
            && leading_key(words) != Some(Key::Shots)
        {
            return false;
        }
        // «Кирилл свой листок выкинул, так что вот мои корабли:»
        let last = last_clause(trim_marks(words));
        let is_owned =
            has_term(last, Term::speaks_of_ships) && last.iter().any(|w| w.player().is_some());
        let mut named = if is_owned && !is_plain { last } else { words }
            .iter()
            .filter_map(Word::spanned_player);
        let first = named.next().or(speaker
            .player()
            .filter(|_| self.message_from != Speaker::Nobody));
        let Some(owner) = first.filter(|first| named.all(|name| name.value == first.value)) else {
            let is_section = (is_plain || words.len() <= 3) && (of_fleet || of_shots);
            let is_ship_label =
                subject == Subject::Fleet && !says(|term| matches!(term, Term::Key(Key::Fleet)));
            if is_section && !is_ship_label {
                (self.topic, self.section, self.message_from) =
                    (None, Some(subject), Speaker::Nobody);
                self.fleets.close_list();
            }
            if let Some(label) = line
                .labelled(Labelling::InPhrase)
                .filter(|label| label.words.start == 1 && !is_plain)
                && leading_key(words) == Some(Key::Fleet)
                && label.span.of(self.text).starts_with(char::is_uppercase)
            {
                self.report_name(label.span);
            }
            return is_section && is_plain
                || is_plain && words.iter().any(Word::is_separator) && !self.log.has_sure_call();
        };
        let is_only_name = words
            .iter()
            .all(|word| word.term().is_none_or(Term::is_filler));
        let subject = match subject {
            Subject::Either if !is_plain || !is_only_name => Subject::Mention,
            Subject::Shots if !is_plain => Subject::Mention,
            subject => subject,
        };
        if subject == Subject::Shots && line.span.covers(owner.span) {
            self.message_from = Speaker::Nobody;
        }
        self.topic = Some(Topic {
            owner,
            subject,
            line: line.text_span(),
        });
        self.fleets.close_list();
        is_plain && subject != Subject::Mention && !is_said
    }
}

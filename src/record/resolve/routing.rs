//! Tells what each line is from what it holds, and hands it to the part that reads such lines.

use super::hearing::Setting;
use super::passage::{Passage, has_unknown};
use super::speaker::{PlayerColumns, Speaker};
use super::{Resolver, Subject, Topic, aims, hearing, mentions};
use crate::record::lines::{
    Drawing, Holds, Key, Kind, Labelling, Line, Mark, Stamp, Term, Word, has_term, is_title,
    leading_key, span_of, trim_marks,
};
use crate::record::{Aim, Aside, Note, Numbered, Spanned, Unreadable};

impl Resolver<'_> {
    pub(super) fn read_lines(&mut self) {
        let lines = &self.lines.lines;
        let mut at = 0;
        // A run of drawn lines that is no grid is tried only once.
        let mut tried_up_to = 0;
        while let Some(line) = lines.get(at) {
            if line.drawing.is_some() && at >= tried_up_to {
                let in_run = |line: &&Line| line.drawing.is_some() || line.is_blank();
                tried_up_to = at + lines[at..].iter().take_while(in_run).count();
                if self.read_grids(&lines[at..tried_up_to]) {
                    at = tried_up_to;
                    continue;
                }
            }
            at += 1;
            if let Some(comment) = line.comment {
                self.asides.push(Spanned::new(Aside::Comment, comment));
            }
            if line.drawing != Some(Drawing::Rule) {
                self.read_line(line, &lines[at..]);
            }
        }
    }

    #[inline]
    fn read_line(&mut self, line: &Line, following: &[Line]) {
        let words = self.lines.words_of(line);
        if words.is_empty() {
            return;
        }
        let holds = line.holds;
        if holds.facts && self.read_header(line, words) {
            return;
        }
        let (calls_before, notes_before) = (self.log.calls.len(), self.log.notes.len());
        let speaker = self.speaker_of(line, words);
        let passage = Passage {
            line,
            words,
            speaker,
        };
        let mut is_play = false;
        let mut is_plain = true;
        if holds.cells + holds.answers == 0 {
            is_plain = self.read_without_play(passage);
        } else if holds.cells == 1 && holds.answers > 0 {
            is_play = true;
            self.read_play_of(passage);
        } else {
            is_play = self.read_ships_and_play(passage, following);
        }
        if holds.facts && holds.cells + holds.answers > 0 {
            self.read_statements(passage);
        }
        if holds.garbage {
            self.report_garbage(words, notes_before);
        }
        let is_in_log = |number: &Spanned<u32>| {
            self.log.calls.len() > calls_before
                || is_play && !self.log.numbers.is_empty()
                || self.log.is_next_number(number.value)
        };
        if let Some(number) = line.number.filter(is_in_log) {
            let calls_before = calls_before.min(self.log.calls.len());
            self.log.numbers.push(Numbered {
                number,
                calls_before,
            });
        }
        if !is_plain || has_unknown(words) || self.log.notes.len() > notes_before {
            self.asides
                .push(Spanned::new(Aside::Prose, line.text_span()));
        }
    }

    #[inline]
    fn read_play_of(&mut self, passage: Passage<'_>) {
        let before = self.log.calls.len();
        if matches!(passage.speaker, Speaker::Stranger(_)) && self.message_from == passage.speaker {
            return self.skip(passage.words);
        }
        self.read_play(passage);
        if self.log.calls.len() == before || !self.log.has_sure_call() {
            return;
        }
        self.fleets.close_list();
        let lists_shots = || leading_key(passage.words) == Some(Key::Shots);
        let heading = match passage.speaker {
            Speaker::Carried(player) if self.message_from == Speaker::Nobody && !lists_shots() => {
                Some(player.value)
            }
            _ if lists_shots() => self
                .log
                .calls
                .last()
                .and_then(|call| call.shooter)
                .map(|shooter| shooter.value),
            _ => None,
        };
        match heading {
            Some(player) if self.shot_headings.last() != Some(&player) => {
                self.shot_headings.push(player)
            }
            Some(_) => {}
            None => self.topic = None,
        }
    }

    /// A line may list ships, then tell of shots, then list ships again. True if it has play.
    fn read_ships_and_play(&mut self, passage: Passage<'_>, following: &[Line]) -> bool {
        let words = passage.words;
        let part = |words| Passage { words, ..passage };
        if passage.line.holds.answers == 0 {
            let start = self.board_sentences(words);
            if start > 0 && Holds::of(&words[start..]).cells == 0 {
                self.skip(words);
                return false;
            }
            let is_ships = self.is_ship_list(part(&words[start..]), following);
            if is_ships {
                self.read_ships(part(&words[start..]));
            } else {
                self.read_play_of(passage);
            }
            return !is_ships;
        }
        let (mut start, mut taken) = (0, 0);
        for sentence in words.split_inclusive(Word::ends_sentence) {
            let holds = Holds::of(sentence);
            taken += sentence.len();
            if holds.answers > 0
                || holds.cells > 0 && !(holds.lists_ships() && is_about_ships(sentence))
            {
                break;
            }
            start = if holds.cells > 0 { taken } else { start };
        }
        let after_answers = words
            .iter()
            .rposition(|word| word.plain_answer().is_some())
            .map_or(words.len(), |at| at + 1);
        let reveals = |word: &Word| {
            matches!(
                word.term(),
                Some(Term::My | Term::Placed | Term::Key(Key::Fleet | Key::Ships))
            )
        };
        let end = words[after_answers..]
            .iter()
            .position(reveals)
            .map(|at| after_answers + at);
        // “I had B2-C2” in a chat shows a fleet; «там стоял Б2–В2» in a story is a remark.
        let is_own = |at: usize| !words[at].is(Term::Placed) || words[at - 1].is(Term::Me);
        let end = end
            .filter(|&at| is_own(at) && Holds::of(&words[at..]).cells > 1)
            .unwrap_or(words.len())
            .max(start);
        if start > 0 {
            self.read_ships(part(&words[self.board_sentences(words).min(start)..start]));
        }
        let speaker = if start > 0 && !self.style.is_dialogue {
            Speaker::Nobody
        } else {
            passage.speaker
        };
        self.read_play_of(Passage {
            speaker,
            ..part(&words[start..end])
        });
        if end < words.len() {
            self.read_ships(part(&words[end..]));
        }
        true
    }

    /// How many words at the start only describe the board: «Поле от А1 до Д5.»
    fn board_sentences(&self, words: &[Word]) -> usize {
        let describes_board = |sentence: &&[Word]| {
            let of_board = |word: &Word| {
                matches!(
                    word.kind,
                    Kind::Size(5.., 5..) | Kind::Term(Term::Key(Key::Board | Key::Columns))
                )
            };
            let holds = Holds::of(sentence);
            sentence.iter().any(of_board)
                && !holds.ship_words
                && holds.cells != 1
                && !sentence
                    .iter()
                    .any(|word| word.player().is_some() || word.is(Term::My))
        };
        words
            .split_inclusive(Word::ends_sentence)
            .take_while(describes_board)
            .map(<[Word]>::len)
            .sum()
    }

    /// Whether cells with no answer are ships rather than calls.
    fn is_ship_list(&self, passage: Passage<'_>, following: &[Line]) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let holds = Holds::of(words);
        let is_keyed = has_term(words, |term| {
            matches!(term, Term::Key(Key::Fleet | Key::Ships))
        });
        let is_shooting = has_term(words, |term| {
            matches!(term, Term::Shoot | Term::Key(Key::Shots))
        });
        let under = |subject| {
            matches!(
                speaker,
                Speaker::Carried(_) | Speaker::Nobody | Speaker::Stranger(_)
            ) && self.topic.is_some_and(|topic| topic.subject == subject)
        };
        if holds.sure_cells == 0 && has_unknown(words) && !holds.ship_words {
            return false;
        }
        if holds.cells > 1 {
            let hesitates = words
                .iter()
                .any(|word| matches!(word.kind, Kind::Term(Term::Or | Term::Correction)));
            let spots = aims::find(words, self.text);
            let has_range = spots.len() < holds.cells as usize;
            let is_one_call = spots.len() == 1 && !has_range
                || spots.len() == 2
                    && spots[0].aim.value == spots[1].aim.value
                    && (self.log.has_sure_call() || !holds.ship_words);
            let is_numbered_shot = line.number.is_some()
                && !self.log.numbers.is_empty()
                && !self.fleets.is_open()
                && !under(Subject::Fleet);
            let is_answered = words
                .iter()
                .any(|word| matches!(word.term(), Some(Term::Faint(_))))
                && spots.len() == holds.cells as usize
                && !holds.ship_words;
            let has_signs = self.style.has_signs
                && words
                    .last()
                    .is_some_and(|word| matches!(word.mark(), Some(Mark::Plus | Mark::Dash)));
            return is_keyed && !is_shooting
                || has_range && !is_numbered_shot
                || !(is_shooting
                    || hesitates
                    || is_one_call
                    || is_numbered_shot
                    || is_answered
                    || has_signs
                    || under(Subject::Shots));
        }
        let next = following
            .iter()
            .take(8)
            .find(|next| next.holds.cells + next.holds.answers > 0);
        let is_answered = next.is_some_and(|next| {
            let words = self.lines.words_of(next);
            let matters = words
                .iter()
                .find(|word| word.is_cell() || word.plain_answer().is_some());
            matters.is_some_and(|word| !word.is_cell())
                && aims::find(words, self.text)
                    .iter()
                    .all(|spot| spot.aim.value != Aim::Forgotten)
                && !matches!(hearing::hear(words, Setting::Alone, self.text), Ok(None))
        });
        let before_cell = words.split(Word::is_cell).next().unwrap_or_default();
        let kind_leads = before_cell
            .rsplit(Word::ends_sentence)
            .next()
            .is_some_and(|lead| has_term(lead, Term::speaks_of_ships));
        let is_unnamed = !words.iter().any(|word| word.player().is_some());
        let is_bare = is_unnamed
            && self.message_from == Speaker::Nobody
            && !has_term(words, |term| term.possible_answer().is_some());
        let leads_to_ships = !self.log.has_sure_call()
            && next.is_some_and(|next| next.label.is_none() && next.holds.lists_ships());
        let ends_open_list = self.fleets.is_open()
            && !has_unknown(words)
            && line.number.is_none()
            && next.is_none_or(|next| {
                next.label.is_some() || next.number.is_some() || next.holds.lists_ships()
            });
        !is_shooting
            && (is_keyed && kind_leads
                || !is_answered
                    && (holds.ship_words
                        && (kind_leads && !self.log.has_sure_call()
                            || self.fleets.is_open()
                            || under(Subject::Fleet))
                        || is_bare
                            && (self.fleets.goes_on()
                                || ends_open_list
                                || under(Subject::Fleet)
                                || under(Subject::Either) && leads_to_ships)))
    }

    /// A line with no cell and no plain answer. False if it is prose that must be kept as written.
    fn read_without_play(&mut self, passage: Passage<'_>) -> bool {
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
        if let Some(columns) = PlayerColumns::read(line, words, self.text)
            .filter(|_| !has_unknown(words) && self.message_from == Speaker::Nobody)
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
        if self.read_heading(passage)
            || mentions::numbered_player(line, words, self.text).is_some()
            || self.read_garbled_shot(passage)
        {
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
    fn read_faint_play(&mut self, passage: Passage<'_>) -> bool {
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

    /// Notes whose the next lines are. True for a line that says nothing else.
    fn read_heading(&mut self, passage: Passage<'_>) -> bool {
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
        let mut named = words
            .iter()
            .filter_map(|word| Some(Spanned::new(word.player()?, word.span)));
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
            .all(|word| word.term().is_none_or(|term| term == Term::Filler));
        let subject = match subject {
            Subject::Either if !is_plain || !is_only_name => Subject::Mention,
            Subject::Shots if !is_plain => Subject::Mention,
            subject => subject,
        };
        if subject == Subject::Shots {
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

    /// A control character spoils the line only if nothing has been said of it yet.
    fn report_garbage(&mut self, words: &[Word], notes_before: usize) {
        let is_reported = self.log.notes[notes_before..]
            .iter()
            .any(|note| matches!(note.value, Note::Unreadable(..)));
        let at = words
            .iter()
            .position(|word| matches!(word.kind, Kind::Garbage))
            .unwrap_or_default();
        let length = words[at..]
            .iter()
            .take_while(|word| matches!(word.kind, Kind::Garbage))
            .count();
        if let Some(span) =
            span_of(&words[at..at + length]).filter(|_| !is_reported && !self.log.is_in_doubt())
        {
            self.log.note(Note::unreadable(Unreadable::Garbage), span);
        }
    }
}

/// A sentence that says in so many words that its cells are ships.
fn is_about_ships(sentence: &[Word]) -> bool {
    let is_range =
        |three: &[Word]| three[0].is_cell() && three[1].is_mark(Mark::Dash) && three[2].is_cell();
    let holds = Holds::of(sentence);
    holds.cells > 1
        && (holds.ship_words || sentence.windows(3).any(is_range))
        && !has_term(sentence, |term| term == Term::Shoot)
}

//! Who says a line, and who fires each shot in it.

use super::aims::Spot;
use super::clauses::{has_answer, has_unknown};
use super::passage::Passage;
use crate::game::Player;
use crate::record::lines::{
    Kind, Labelling, Line, Mark, Stamp, Term, Word, has_term, heads_shots, meaning, trim_marks,
};
use crate::record::resolve::Resolver;
use crate::record::{Key, Note, Span, Spanned, Unreadable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speaker {
    #[default]
    Nobody,
    /// The line is labelled with the name.
    Labelled(Spanned<Player>),
    /// The name is on an earlier line: a heading, or the top of a message.
    Carried(Spanned<Player>),
    /// A label that is neither player's.
    Stranger(Span),
}

impl Speaker {
    pub(crate) fn player(self) -> Option<Spanned<Player>> {
        match self {
            Self::Labelled(player) | Self::Carried(player) => Some(player),
            Self::Nobody | Self::Stranger(_) => None,
        }
    }
}

/// The player that the words leading up to a cell make its shooter.
#[inline]
pub(crate) fn subject(words: &[Word], only_labels: bool) -> Option<Spanned<Player>> {
    let is_end =
        |word: &Word| word.ends_sentence() && !word.quoted || word.plain_answer().is_some();
    // In «Миша попал в А1» the answer does not part the name from its cell.
    let lead = words
        .iter()
        .rev()
        .take_while(|word| word.term().is_some())
        .count();
    let start = words[..words.len() - lead]
        .iter()
        .rposition(is_end)
        .map_or(0, |at| at + 1);
    let words = &words[start..];
    let mut found = None;
    for (at, word) in words.iter().enumerate() {
        let Kind::Name { player, inflected } = word.kind else {
            continue;
        };
        let before = words[..at].last().and_then(Word::term);
        let next = words[at + 1..]
            .iter()
            .take(6)
            .find(|word| word.player() != Some(player));
        let is_label = next.is_some_and(|word| word.is_mark(Mark::Colon));
        // «ход Миши», “Bob's turn”
        let is_turn = |term| matches!(term, Some(Term::Shoot | Term::Key(Key::Shots)));
        let owns_turn = is_turn(before) || at == 0 && is_turn(next.and_then(Word::term));
        let is_object = inflected && !owns_turn
            || matches!(before, Some(Term::Preposition | Term::To | Term::Short(_)));
        // «Женя говорит Г1» calls the cell.
        let names_cell = words[at + 1..]
            .iter()
            .take(6)
            .filter(|word| word.player().is_none() && !word.is_silent())
            .count()
            == 1;
        let answers = next.is_some_and(|word| word.is(Term::Answering)) && !names_cell
            || before == Some(Term::Answering);
        let shoots = next.is_some_and(|word| word.is(Term::Shoot)) || before == Some(Term::Then);
        if !is_object && !answers && (is_label || !only_labels) && (found.is_none() || shoots) {
            found = Some(Spanned::new(player, word.span));
        }
    }
    found
}

impl Resolver<'_> {
    #[inline]
    pub(crate) fn speaker_of(&mut self, line: &Line, words: &[Word]) -> Speaker {
        let label = line.labelled(Labelling::Bare);
        let own = label.map(|label| match words[label.words.start].player() {
            Some(player) if words[label.words.end - 1].player() == Some(player) => {
                Speaker::Labelled(Spanned::new(player, label.span))
            }
            _ => Speaker::Stranger(label.span),
        });
        let is_speaker = label.is_some_and(|label| label.how == Labelling::Speaker);
        let opens_message = || {
            self.style.is_dialogue
                && !self.leads_to_fleet(line)
                && words
                    .iter()
                    .all(|word| word.player().is_some() || word.is_separator())
        };
        match own {
            Some(Speaker::Labelled(player)) if line.stamp != Stamp::None || opens_message() => {
                self.message_from = Speaker::Carried(player)
            }
            Some(stranger @ Speaker::Stranger(_)) if line.stamp == Stamp::Sure && is_speaker => {
                self.message_from = stranger
            }
            Some(Speaker::Labelled(_))
                if is_speaker
                    || !self.style.is_dialogue && line.holds.has_shot()
                    || label.is_some_and(|label| label.words.len() == words.len())
                        && self.leads_to_fleet(line) =>
            {
                self.message_from = Speaker::Nobody
            }
            _ if self.message_from != Speaker::Nobody => return self.message_from,
            _ => {}
        }
        match own {
            // «Миша попал в А1» is told about Миша, not said by him.
            Some(Speaker::Labelled(_)) if !is_speaker && self.is_narration(line, words) => {
                Speaker::Nobody
            }
            Some(Speaker::Stranger(span))
                if !is_speaker
                    && has_unknown(&words[label.map_or(0, |l| l.words.end)..])
                    && self.cast.suggest(span.of(self.text)).is_none() =>
            {
                Speaker::Nobody
            }
            // With two named players, «он» is whoever has the turn.
            Some(Speaker::Stranger(span)) if meaning(span.of(self.text)) == Some(Term::They) => {
                Speaker::Nobody
            }
            Some(speaker) => speaker,
            None => self
                .topic
                .filter(|topic| topic.may_head_shots())
                .map(|topic| topic.owner)
                .or(self
                    .sheet_of
                    .filter(|_| self.style.has_shots_by_sheet && heads_shots(words)))
                .map_or(Speaker::Nobody, Speaker::Carried),
        }
    }

    /// Whether the next line with anything on it lists or draws ships.
    fn leads_to_fleet(&self, line: &Line) -> bool {
        let next = self
            .lines
            .after(line)
            .iter()
            .take(8)
            .find(|next| !next.is_blank() || next.drawing.is_some());
        next.is_some_and(|next| {
            next.drawing.is_some() || next.holds.lists_ships() && !self.log.has_sure_call()
        })
    }

    fn is_narration(&self, line: &Line, words: &[Word]) -> bool {
        let after = line
            .label
            .as_ref()
            .and_then(|label| words.get(label.words.end));
        after.is_some_and(|word| word.plain_answer().is_some())
            && line.holds.cells > 0
            && !self.style.is_dialogue
    }

    pub(crate) fn first_shooter(
        &mut self,
        passage: Passage<'_>,
        spot: &Spot,
        answer_from: usize,
    ) -> Option<Spanned<Player>> {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let head = &words[..spot.words.start];
        match speaker {
            // One player writes the game out for the other: «я д1 мимо», «ты б4 мимо».
            Speaker::Carried(writer) if self.is_told_to_rival(head) => {
                Some(Spanned::new(writer.value.other(), spot.aim.span))
            }
            // In a table with a column for the defender too, the shooter comes first.
            Speaker::Labelled(player) if head.len() <= 2 || self.style.is_dialogue => Some(player),
            Speaker::Labelled(player) => subject(head, true).or(Some(player)),
            Speaker::Carried(player) => {
                let is_message = self.message_from != Speaker::Nobody;
                subject(head, is_message).or(Some(Spanned::new(player.value, spot.aim.span)))
            }
            Speaker::Stranger(span) => subject(head, false).or_else(|| {
                let is_plain = !has_unknown(&words[spot.words.end..])
                    || self.cast.suggest(span.of(self.text)).is_some();
                if line.holds.answers > 0 || !spot.loose && is_plain {
                    self.report_name(span);
                }
                None
            }),
            Speaker::Nobody => subject(&head[..answer_from.min(head.len())], false)
                .or_else(|| subject(head, false))
                .or_else(|| announced(head))
                .or_else(|| quoted_by(&words[spot.words.end - 1..], self.text))
                .or_else(|| self.column_of(line, spot))
                .or_else(|| signature(&words[spot.words.end..]).filter(|_| line.holds.cells == 1))
                .or_else(|| {
                    self.note_unknown_shooter(head);
                    None
                }),
        }
    }

    pub(crate) fn is_told_to_rival(&self, head: &[Word]) -> bool {
        matches!(trim_marks(head), [you] if you.is(Term::You))
            && !self.style.is_dialogue
            && self.message_from != Speaker::Nobody
    }

    /// The player whose column of a table the call is in.
    fn column_of(&mut self, line: &Line, spot: &Spot) -> Option<Spanned<Player>> {
        let columns = self
            .player_columns
            .filter(|columns| columns.may_hold(line, self.text))?;
        self.has_calls_in_columns = true;
        Some(columns.owner(line, spot.aim.span, self.text))
    }

    /// «Брат стреляет в А1» goes to whoever has the turn, but may not be that player's shot.
    fn note_unknown_shooter(&mut self, head: &[Word]) {
        if let [name, verb, ..] = head
            && name.is_unknown()
            && verb.is(Term::Shoot)
            && self.cast.is_left_out(name.span.of(self.text))
        {
            self.log.note(Note::SkippedText, name.span);
            self.log
                .loose_ends
                .push(Spanned::new(Unreadable::Name, name.span));
        }
    }

    /// The shooter of a later call that has no name before it.
    pub(crate) fn next_shooter(
        &mut self,
        passage: Passage<'_>,
        last: Option<Spanned<Player>>,
        between: &[Word],
        spot: &Spot,
    ) -> Option<Spanned<Player>> {
        if passage.speaker == Speaker::Nobody
            && let Some(owner) = self.column_of(passage.line, spot)
        {
            return Some(owner);
        }
        if let [.., name, colon] = between
            && name.is_unknown()
            && colon.is_mark(Mark::Colon)
            && name.is_capitalised(self.text)
            && !self.style.is_dialogue
        {
            self.report_name(name.span);
            return None;
        }
        let last = last?;
        let names_other = between
            .iter()
            .any(|word| word.player() == Some(last.value.other()));
        let is_story = passage.speaker == Speaker::Nobody;
        let moves_on = is_story
            && between
                .iter()
                .any(|word| word.ends_sentence() || word.is(Term::They));
        (!names_other && !moves_on).then_some(Spanned::new(last.value, spot.aim.span))
    }

    pub(crate) fn report_name(&mut self, span: Span) {
        let suggestion = self.cast.suggest(span.of(self.text));
        self.log
            .note(Note::Unreadable(Unreadable::Name, suggestion), span);
    }
}

/// The player that a sentence of its own gives the turn to, just before the cell: «Ходит Лена. А1».
fn announced(head: &[Word]) -> Option<Spanned<Player>> {
    let [sentence @ .., stop] = head else {
        return None;
    };
    let gives_turn = stop.is_mark(Mark::Stop)
        && !has_unknown(sentence)
        && has_term(sentence, |term| {
            matches!(term, Term::Shoot | Term::Key(Key::First))
        });
    subject(sentence, false).filter(|_| gives_turn)
}

/// Who says the quoted cell that the words begin with: “"A1," said Ann”.
fn quoted_by(words: &[Word], text: &str) -> Option<Spanned<Player>> {
    let after = words.get(1..words.len().min(5))?;
    let tag = trim_marks(after);
    // After a full stop, «Зоя отвечает» is the other player.
    if after.first()?.ends_sentence() && tag.first()?.is_capitalised(text) {
        return None;
    }
    let name = match tag {
        [verb, name, ..] | [name, verb, ..] if verb.is(Term::Answering) => name,
        _ => return None,
    };
    name.spanned_player()
        .filter(|_| words[0].quoted && !name.quoted)
}

/// A name after the call with nothing else said of it: «А1 мимо (Лена)».
fn signature(tail: &[Word]) -> Option<Spanned<Player>> {
    let at = tail.iter().position(Word::is_plain_name)?;
    let is_label = tail
        .get(at + 1)
        .is_some_and(|word| word.is_mark(Mark::Colon));
    let is_bare = tail.iter().all(|word| {
        word.is_silent() || word.player().is_some() || word.possible_answer().is_some()
    });
    // «В2, стрелял Миша — мимо»
    let is_told = tail[..at].last().is_some_and(|verb| verb.is(Term::Shoot))
        && !has_answer(&tail[..at])
        && has_answer(&tail[at..]);
    // «— В4! — выпалила Маша.»
    let is_speech_tag = matches!(&tail[..at], [stop, dash, verb] if stop.mark().is_some() && dash.is_mark(Mark::Dash) && verb.mark().is_none())
        && !has_answer(tail);
    tail[at]
        .spanned_player()
        .filter(|_| (is_bare || is_told || is_speech_tag) && !is_label)
}

//! Tells whose each claim is from its name, its speaker or the heading over it, and so whether a lone cell is a ship.

use super::lists::looks_complete;
use crate::game::{ByPlayer, Player};
use crate::record::cast::Cast;
use crate::record::claim::{
    Claim, Cue, Frame, Item, Manner, Party, Ships, Shot, Subject, What, Who,
};
use crate::record::prose::Habit;
use crate::record::read::{Inherited, Said};
use crate::record::{Aim, Basis, Note, Reply, Span, Spanned};

/// How far ahead the next cell or answer is looked for.
const REACH: usize = 24;

/// What the last heading said that the next lines are.
#[derive(Clone, Copy)]
struct Topic {
    owner: Option<Spanned<Player>>,
    subject: Subject,
    span: Span,
}

/// What the lines so far mean for the next.
struct Context<'a> {
    text: &'a str,
    cast: &'a Cast<'a>,
    habit: Habit,
    sender: Option<Player>,
    topic: Option<Topic>,
    /// Whose sheet this is, and so who «мой» is.
    sheet: Option<Player>,
    /// The last player that a sentence spoke of.
    mentioned: Option<Player>,
    /// Whom «она» and «он» have stood for.
    pronouns: [Option<Player>; 2],
    /// Each player's ships since the last call.
    lists: ByPlayer<Option<Vec<Item>>>,
    last_owner: Option<Player>,
    /// Two headings of shots name nobody, so each is of the sheet that it stands in.
    has_shots_by_sheet: bool,
    /// Each player's name stands over their own ships and calls.
    has_two_lists: bool,
}

pub(in crate::record) fn attribute(text: &str, said: &mut Said<'_>, before: Option<&Inherited>) {
    let Said {
        claims,
        cast,
        habit,
    } = said;
    let sender = before.and_then(|before| cast.player(before.sender.as_ref()?));
    let unnamed = claims
        .iter()
        .filter(|claim| matches!(claim.what, What::Heading(None, Subject::Shots)));
    let mut context = Context {
        text,
        cast,
        habit: *habit,
        sender,
        topic: None,
        sheet: None,
        mentioned: None,
        pronouns: [None; 2],
        lists: ByPlayer::default(),
        last_owner: None,
        has_shots_by_sheet: unnamed.count() == 2,
        has_two_lists: false,
    };
    let mut rest = claims.as_mut_slice();
    while let [claim, after @ ..] = rest {
        context.take(claim, after);
        rest = after;
    }
}

impl Context<'_> {
    #[inline(always)]
    fn take(&mut self, claim: &mut Claim, after: &[Claim]) {
        match claim.what {
            What::Number(..) | What::Aside(_) | What::Note(_) => {}
            // A whole shot under its shooter's name needs no context.
            What::Call(Shot {
                who: Some(Who::Label(name)),
                reply: Reply::Said(_),
                ..
            }) if claim.voice.is_none()
                && let Some(player) = self.cast.player_at(name, self.text) =>
            {
                claim.party = Party::Named(Spanned::new(player, name));
                self.take_call(claim);
            }
            _ => self.take_in_context(claim, after),
        }
    }

    fn take_in_context(&mut self, claim: &mut Claim, after: &[Claim]) {
        let speaker = self.speaker(claim);
        let who = claim.who();
        let named = who.and_then(|who| self.resolve(who, speaker, claim));
        let is_third_person = claim.voice.is_some()
            && speaker.is_none()
            && self.habit.is_dialogue
            && !matches!(who, Some(Who::Label(_)));
        claim.party = match (named, who, speaker) {
            (Some(player), ..) => Party::Named(player),
            (None, Some(Who::Label(name)), _) => Party::Stranger(name),
            (None, None, Some(speaker))
                if claim.voice.is_some_and(|voice| voice.frame == Frame::Line) =>
            {
                Party::Named(speaker)
            }
            (None, None, Some(speaker)) => Party::Carried(Spanned::new(speaker.value, claim.span)),
            _ => Party::Nobody,
        };
        match &claim.what {
            What::Call(_)
            | What::Answer(_)
            | What::Ships(_)
            | What::Outcome { .. }
            | What::Muddle(_)
                if is_third_person =>
            {
                into_talk(claim)
            }
            What::Call(shot) if shot.reply != Reply::Missing => self.take_call(claim),
            What::Call(_) => self.take_lone_cell(claim, after),
            What::Ships(_) => self.take_ships(claim, after),
            &What::Heading(_, subject) => self.take_heading(claim, subject, after),
            What::Grid(_) | What::Marks { .. } => self.take_drawing(claim),
            What::Answer(_) | What::Muddle(_) | What::Chatter
                if claim.party == Party::Nobody && self.habit.is_dialogue =>
            {
                claim.party = self.heading_of_shots(claim.span);
            }
            _ => {}
        }
    }

    fn speaker(&mut self, claim: &Claim) -> Option<Spanned<Player>> {
        let Some(voice) = claim.voice else {
            return self.sender.map(|sender| Spanned::new(sender, claim.span));
        };
        self.sender = None;
        let player = self.cast.player_at(voice.label, self.text);
        // Another's message ends a heading.
        self.topic.take_if(|topic| {
            voice.frame == Frame::Message
                && topic.span < voice.label
                && topic.owner.map(|owner| owner.value) != player
        });
        Some(Spanned::new(player?, voice.label))
    }

    fn resolve(
        &mut self,
        who: Who,
        speaker: Option<Spanned<Player>>,
        claim: &Claim,
    ) -> Option<Spanned<Player>> {
        let is_of_ships = matches!(
            claim.what,
            What::Ships(_) | What::Heading(_, Subject::Fleet)
        );
        let speaker = speaker.map(|speaker| speaker.value);
        let player = match who {
            _ if is_of_ships && let Some(owner) = self.cast.moved_owner(who.span()) => Some(owner),
            Who::Label(name) => self.cast.player_at(name, self.text),
            Who::Named(named) => Some(named.value),
            Who::Me(_) => speaker.or(self.cast.me()).or(self.sheet),
            Who::You(_) => speaker.or(self.cast.me()).map(Player::other),
            Who::They { .. } if let Some(me) = self.cast.me().or(speaker) => Some(me.other()),
            Who::They { .. } if !is_of_ships => self
                .sheet
                .filter(|_| matches!(claim.what, What::Heading(..))),
            // “He drew … She drew …”
            Who::They { is_feminine, .. } => {
                let (own, other) = (usize::from(is_feminine), usize::from(!is_feminine));
                let last = self
                    .topic
                    .and_then(|topic| topic.owner)
                    .map(|owner| owner.value)
                    .or(self.mentioned)
                    .or(self.last_owner);
                self.pronouns[own] = self.pronouns[other].map(Player::other).or(last);
                self.pronouns[own]
            }
        };
        Some(Spanned::new(player?, who.span()))
    }

    fn take_heading(&mut self, claim: &mut Claim, mut subject: Subject, after: &[Claim]) {
        let next = next_play(after).map(|next| &next.what);
        let is_drawn = matches!(next, Some(What::Grid(_) | What::Marks { .. }));
        let mut owner = claim.party.player();
        let is_in_message = claim
            .voice
            .is_some_and(|voice| voice.frame == Frame::Message)
            && self.habit.is_dialogue;
        if matches!(claim.party, Party::Stranger(name) if self.is_nickname(name)) {
            claim.party = Party::Nobody;
        }
        match subject {
            Subject::Mention => return self.mentioned = owner.map(|owner| owner.value),
            Subject::Shots | Subject::Either
                if is_in_message && !is_drawn && !matches!(next, Some(What::Ships(_))) =>
            {
                return;
            }
            Subject::Either => {
                self.has_two_lists |= self.sheet.is_none() && heads_one_of_two_lists(after);
                self.sheet = owner.map(|owner| owner.value);
            }
            // On a sheet, the opponent's field is where one's own shots are marked.
            Subject::Fleet
                if is_drawn
                    && matches!(claim.who(), Some(Who::They { .. }))
                    && self.cast.me().is_none()
                    && self.sheet.is_some() =>
            {
                (subject, owner) = (
                    Subject::Shots,
                    self.sheet.map(|sheet| Spanned::new(sheet, claim.span)),
                );
            }
            _ if claim.who().is_some() || owner.is_some() => {}
            Subject::Fleet => {
                owner = self
                    .topic
                    .filter(|topic| topic.subject == Subject::Either)
                    .and_then(|topic| topic.owner)
            }
            Subject::Shots => {
                owner = self
                    .sheet
                    .filter(|_| is_drawn || self.has_shots_by_sheet)
                    .map(|sheet| Spanned::new(sheet, claim.span))
            }
        }
        self.topic = Some(Topic {
            owner,
            subject,
            span: claim.span,
        });
        (self.last_owner, self.mentioned) = (None, None);
        claim.what = What::Heading(claim.who(), subject);
    }

    /// A name that only a fleet has may be a player's other one, unless it is a misspelling or the players are listed.
    fn is_nickname(&self, name: Span) -> bool {
        !self.cast.is_listed()
            && !self
                .cast
                .suggest(name.of(self.text))
                .is_some_and(|near| near.certain)
    }

    fn heading_of_shots(&self, span: Span) -> Party {
        let owner = self
            .topic
            .filter(|topic| topic.subject != Subject::Fleet)
            .and_then(|topic| topic.owner);
        let sheet = self.sheet.filter(|_| self.has_two_lists);
        owner
            .map(|owner| owner.value)
            .or(sheet)
            .map_or(Party::Nobody, |owner| {
                Party::Carried(Spanned::new(owner, span))
            })
    }

    #[inline(always)]
    fn take_call(&mut self, claim: &mut Claim) {
        let is_sure = matches!(
            claim.what,
            What::Call(Shot {
                manner: Manner::Bare | Manner::Told,
                ..
            })
        );
        match claim.party {
            Party::Named(_) | Party::Stranger(_) if is_sure => self.topic = None,
            Party::Nobody | Party::Carried(_)
                if claim.who().is_none()
                    && !claim.voice.is_some_and(|voice| {
                        voice.frame == Frame::Table || self.habit.is_dialogue
                    }) =>
            {
                claim.party = Some(self.heading_of_shots(claim.span))
                    .filter(|&party| party != Party::Nobody)
                    .unwrap_or(claim.party);
            }
            _ => {}
        }
        // In a story, «Первой стреляла Лена» speaks of one shot.
        self.topic.take_if(|topic| {
            self.habit.is_story && self.habit.is_dialogue && topic.subject == Subject::Shots
        });
        if is_sure && (self.topic.is_some() || self.lists.0.iter().any(Option::is_some)) {
            self.topic.take_if(|topic| topic.subject == Subject::Fleet);
            (self.lists, self.last_owner) = (ByPlayer::default(), None);
        }
    }

    /// «Д4» on a line of its own is a ship under a list that lacks one, unless somebody answers it.
    fn take_lone_cell(&mut self, claim: &mut Claim, after: &[Claim]) {
        let What::Call(Shot {
            who,
            aim:
                Spanned {
                    value: Aim::Cell(cell),
                    span,
                },
            manner,
            ..
        }) = claim.what
        else {
            return self.take_call(claim);
        };
        let is_stranger = matches!(claim.party, Party::Stranger(name) if self.cast.suggest(name.of(self.text)).is_none());
        let owner = claim
            .party
            .player()
            .map(|owner| owner.value)
            .or(self.last_owner);
        let list = owner.and_then(|owner| self.lists[owner].as_ref());
        let lacks_ships = list.is_some_and(|items| !looks_complete(items));
        let is_under_fleet = self
            .topic
            .is_some_and(|topic| topic.subject == Subject::Fleet)
            && (list.is_none() || !self.habit.is_dialogue && !is_numbered_log(after));
        let next = next_play(after);
        let leads_to_ships = next.is_some_and(|next| {
            matches!(next.what, What::Ships(_)) && (next.who().is_none() || who.is_some())
        }) && (self
            .topic
            .is_some_and(|topic| topic.subject == Subject::Either)
            || claim.voice.is_some_and(|voice| voice.frame == Frame::Table));
        let is_labelled_call = matches!(claim.party, Party::Named(_))
            && claim.basis == Basis::Exact
            && !lacks_ships
            && !is_under_fleet;
        let may_be_ship =
            manner <= Manner::Loose || lacks_ships && manner == Manner::Wordy && is_under_fleet;
        if may_be_ship
            && (lacks_ships || is_under_fleet || leads_to_ships)
            && !is_labelled_call
            && !is_answered(claim, after)
        {
            let items = vec![Item::of_cell(Spanned::new(cell, span))];
            claim.what = What::Ships(Box::new(Ships {
                owner: who.filter(|_| !is_stranger),
                items,
                odd_words: Vec::new(),
                cue: Cue::Bare,
            }));
            claim.basis = if manner == Manner::Wordy || matches!(claim.party, Party::Named(_)) {
                Basis::Guessed
            } else {
                Basis::Read
            };
            claim.party = if is_stranger {
                Party::Nobody
            } else {
                claim.party
            };
            return self.take_ships(claim, after);
        }
        match (is_stranger, self.speaker(claim), &mut claim.what) {
            // «Подсекаю: Г10» in a player's own message.
            (true, Some(speaker), What::Call(shot)) => {
                (shot.who, shot.manner) = (None, Manner::Wordy);
                (claim.party, claim.basis) = (
                    Party::Carried(Spanned::new(speaker.value, span)),
                    Basis::Read,
                );
            }
            (true, ..) => into_talk(claim),
            _ => self.take_call(claim),
        }
    }

    fn take_ships(&mut self, claim: &mut Claim, after: &[Claim]) {
        let What::Ships(ships) = &claim.what else {
            return;
        };
        if let [
            Item {
                cells,
                extent: None,
                ..
            },
        ] = &ships.items[..]
            && let [cell] = cells[..]
            && is_answered(claim, after)
        {
            let aim = Spanned::new(Aim::Cell(cell.value), cell.span);
            let who = ships.owner.filter(|_| claim.voice.is_none());
            claim.party = claim
                .voice
                .and_then(|_| self.speaker(claim))
                .map_or(claim.party, Party::Named);
            claim.what = What::Call(Shot {
                who,
                aim,
                reply: Reply::Missing,
                manner: Manner::Wordy,
            });
            return self.take_call(claim);
        }
        let is_of_other = matches!(ships.owner, Some(Who::You(_)));
        let topic = self
            .topic
            .filter(|topic| topic.subject != Subject::Shots)
            .and_then(|topic| topic.owner)
            .map(|owner| owner.value);
        let is_complete = |owner: &Player| {
            self.lists[*owner]
                .as_ref()
                .is_some_and(|items| looks_complete(items))
        };
        let mentioned = self
            .mentioned
            .filter(|&player| self.lists[player].is_none());
        let goes_on = self
            .last_owner
            .filter(|owner| !is_complete(owner) || ships.cue == Cue::Word);
        let implied = topic
            .filter(|owner| !is_complete(owner) || mentioned.is_none() && ships.cue < Cue::Wordy)
            .or(mentioned)
            .or(goes_on);
        match claim.party {
            // A label that is no name, as in «Длинные: А1–Г1», or a name that only the fleet has.
            Party::Stranger(name)
                if self.is_nickname(name)
                    || ships.cue == Cue::Bare
                        && implied.is_some()
                        && self.topic.is_some_and(|topic| topic.owner.is_some()) =>
            {
                let owner = implied.filter(|_| ships.cue != Cue::Key);
                claim.party = owner.map_or(Party::Nobody, |owner| {
                    Party::Carried(Spanned::new(owner, claim.span))
                });
                claim.basis = claim.basis.max(Basis::Read);
            }
            Party::Nobody | Party::Carried(_)
                if !matches!(ships.owner, Some(Who::Me(_)))
                    && !claim.voice.is_some_and(|voice| voice.frame == Frame::Table) =>
            {
                let owner = if claim.party == Party::Nobody {
                    implied
                } else {
                    topic
                };
                let span = self
                    .topic
                    .filter(|_| owner == topic)
                    .map_or(claim.span, |topic| topic.span);
                claim.party = owner.map_or(claim.party, |owner| {
                    Party::Carried(Spanned::new(owner, span))
                });
            }
            _ => {}
        }
        if is_of_other {
            claim.basis = Basis::Guessed;
        }
        let owner = claim.party.player().map(|owner| owner.value);
        if let Some(owner) = owner.filter(|_| ships.cue < Cue::Wordy || topic.is_some()) {
            let list = self.lists[owner].get_or_insert_default();
            list.extend(
                ships
                    .items
                    .iter()
                    .take(40usize.saturating_sub(list.len()))
                    .cloned(),
            );
            (self.last_owner, self.mentioned) = (Some(owner), None);
            self.topic = self
                .topic
                .filter(|own| own.owner.is_none() || topic == Some(owner))
                .map(|topic| Topic {
                    subject: Subject::Fleet,
                    ..topic
                });
        }
    }

    /// A grid takes its heading's owner, and says by its own claim whether it shows shots.
    fn take_drawing(&mut self, claim: &mut Claim) {
        let topic = self.topic;
        let owner = topic
            .and_then(|topic| topic.owner)
            .or(claim.party.player())
            .map(|owner| owner.value)
            .or(self.mentioned.take());
        let span = topic
            .filter(|topic| topic.owner.is_some())
            .map_or(claim.span, |topic| topic.span);
        claim.party = owner.map_or(Party::Nobody, |owner| {
            Party::Carried(Spanned::new(owner, span))
        });
        let shows_shots = topic.is_some_and(|topic| topic.subject == Subject::Shots);
        match &mut claim.what {
            What::Grid(grid)
                if grid.is_labelled || grid.size.columns == grid.size.rows || topic.is_some() =>
            {
                grid.shows_shots = shows_shots;
                self.topic = topic.filter(|topic| topic.owner.is_none());
            }
            What::Marks { .. } if shows_shots && owner.is_some() => {}
            _ => into_talk(claim),
        }
    }
}

fn into_talk(claim: &mut Claim) {
    (claim.what, claim.party) = (What::Note(Box::new(Note::SkippedText)), Party::Nobody);
}

/// Whether whole shots come both before and after the one other name that heads anything.
fn heads_one_of_two_lists(after: &[Claim]) -> bool {
    let is_shot =
        |claim: &Claim| matches!(claim.what, What::Call(shot) if shot.reply != Reply::Missing);
    let lists = after[..after.len().min(4000)]
        .split(|claim| matches!(claim.what, What::Heading(Some(_), Subject::Either)));
    lists.map(|list| list.iter().any(is_shot)).eq([true; 2])
}

fn next_play(after: &[Claim]) -> Option<&Claim> {
    after.iter().take(REACH).find(|claim| claim.is_play())
}

/// Whether the next cell or answer is an answer from somebody else.
fn is_answered(claim: &Claim, after: &[Claim]) -> bool {
    next_play(after).is_some_and(|next| {
        let is_own = next.voice.is_some() && next.voice == claim.voice;
        matches!(next.what, What::Answer(heard) if heard.certainty > crate::record::claim::Certainty::Talk) && !is_own
    })
}

/// Whether the lines go on as a numbered log of shots.
fn is_numbered_log(after: &[Claim]) -> bool {
    matches!(after, [Claim { what: What::Number(2.., _), .. }, Claim { what: What::Call(shot), .. }, ..] if shot.reply != Reply::Missing)
}

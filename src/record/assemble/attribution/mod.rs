//! Tells whose each claim is from its name, its speaker or the heading over it, and so whether a lone cell is a ship.

mod headings;
mod ships;

use super::lists::Count;
use crate::game::{ByPlayer, Player};
use crate::record::cast::Cast;
use crate::record::claim::{Claim, Frame, Party, Subject, What, Who};
use crate::record::reading::Inherited;
use crate::record::style::Style;
use crate::record::testimony::Testimony;
use crate::record::{Basis, Note, Reply, Span, Spanned};

/// How far ahead the next cell or answer is looked for.
const REACH: usize = 24;

/// What the last heading said that the next lines are.
#[derive(Clone, Copy)]
struct Section {
    owner: Option<Player>,
    subject: Subject,
    span: Span,
}

/// What the lines so far mean for the next.
struct Context<'a> {
    text: &'a str,
    cast: &'a Cast<'a>,
    style: Style,
    sender: Option<Player>,
    section: Option<Section>,
    /// Whose sheet this is, and so who «мой» is.
    sheet: Option<Player>,
    /// The last player that a sentence spoke of.
    mentioned: Option<Player>,
    /// Whom «она» and «он» have stood for.
    pronouns: [Option<Player>; 2],
    /// Each player's ships since the last call.
    lists: ByPlayer<Option<Count>>,
    last_owner: Option<Player>,
    /// Two headings of shots name nobody, so each is of the sheet that it stands in.
    has_shots_by_sheet: bool,
    /// Each player's name stands over their own ships and calls.
    has_two_lists: bool,
}

pub(in crate::record) fn attribute(
    text: &str,
    said: &mut Testimony<'_>,
    before: Option<&Inherited>,
) {
    let (claims, cast) = (&mut said.claims, &said.cast);
    let sender = before.and_then(|before| cast.player(before.sender.as_ref()?));
    let is_unnamed = |own: &&Claim| matches!(own.what, What::Heading(None, Subject::Shots));
    let mut context = Context {
        text,
        cast,
        style: said.style,
        sender,
        section: None,
        sheet: None,
        mentioned: None,
        pronouns: [None; 2],
        lists: ByPlayer::default(),
        last_owner: None,
        has_shots_by_sheet: claims.iter().filter(is_unnamed).count() == 2,
        has_two_lists: false,
    };
    let mut rest = claims.as_mut_slice();
    while let [claim, after @ ..] = rest {
        context.take(claim, after);
        rest = after;
    }
}

impl Context<'_> {
    fn take(&mut self, claim: &mut Claim, after: &[Claim]) {
        match &mut claim.what {
            What::Number(..) | What::Aside(_) | What::Note(_) => return,
            What::Log(log) => {
                let player = |which| self.cast.player(log.names(which).next()?.of(self.text));
                return log.players = [0, 1].map(player);
            }
            _ => {}
        }
        let speaker = self.speaker(claim);
        let who = claim.who();
        let named = who.and_then(|who| self.resolve(who, speaker, claim));
        let is_third_person = claim.voice.is_some()
            && speaker.is_none()
            && self.style.is_dialogue
            && !matches!(
                (who, &claim.what),
                (Some(Who::Label(_)), _) | (Some(Who::Named(_)), What::Ships(_))
            );
        claim.party = match (named, who, speaker) {
            (Some(player), ..) => Party::Named(player),
            (None, Some(Who::Label(name)), _) => Party::Stranger(name),
            (None, None, Some(speaker)) if claim.is_in(Frame::Line) => Party::Named(speaker),
            (None, None, Some(speaker)) => Party::carried(Some(speaker.value), claim.span),
            _ => Party::Nobody,
        };
        if let (What::Call(_), Some(Who::Label(label)), Some(_)) = (&claim.what, who, named)
            && self.cast.says_more(label.of(self.text))
        {
            claim.basis = Basis::Guessed;
        }
        match &claim.what {
            What::Call(_) | What::Answer(_) | What::Ships(_) if is_third_person => into_talk(claim),
            What::Outcome { .. } | What::Muddle(_) if is_third_person => into_talk(claim),
            What::Call(shot) if shot.reply != Reply::Missing => self.take_call(claim),
            What::Call(_) => self.take_lone_cell(claim, after),
            What::Ships(_) => self.take_ships(claim, after),
            &What::Heading(_, subject) => self.take_heading(claim, subject, after),
            What::Grid(_) | What::Marks { .. } => self.take_drawing(claim),
            What::Answer(_) | What::Muddle(_) | What::Chatter
                if claim.party == Party::Nobody && self.style.is_dialogue =>
            {
                claim.party = Party::carried(self.headed_shooter(), claim.span);
            }
            _ => {}
        }
    }

    fn speaker(&mut self, claim: &Claim) -> Option<Spanned<Player>> {
        let Some(voice) = claim.voice else {
            return self.sender.map(|sender| Spanned::new(sender, claim.span));
        };
        self.sender = None;
        let player = self.cast.player(voice.label.of(self.text));
        // Another's message ends a heading.
        self.section.take_if(|section| {
            voice.frame == Frame::Message && section.span < voice.label && section.owner != player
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
            Who::Label(name) if matches!(claim.what, What::Decision(_)) => {
                let name = name.of(self.text);
                self.cast.stand_in(name).or_else(|| self.cast.player(name))
            }
            Who::Label(name) => self.cast.player(name.of(self.text)),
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
                let last = self.heading_owner().or(self.mentioned).or(self.last_owner);
                self.pronouns[own] = self.pronouns[other].map(Player::other).or(last);
                self.pronouns[own]
            }
        };
        Some(Spanned::new(player?, who.span()))
    }

    /// A name that only a fleet has may be a player's other one, unless it is a misspelling or the players are listed.
    fn is_nickname(&self, name: Span) -> bool {
        !self.cast.is_listed() && !self.cast.is_misspelt(name.of(self.text))
    }

    fn heading_owner(&self) -> Option<Player> {
        self.section?.owner
    }

    fn is_under(&self, subject: Subject) -> bool {
        self.section
            .is_some_and(|section| section.subject == subject)
    }

    /// Whose calls the heading or the sheet says that these are.
    fn headed_shooter(&self) -> Option<Player> {
        let headed = self
            .heading_owner()
            .filter(|_| !self.is_under(Subject::Fleet));
        headed.or(self.sheet.filter(|_| self.has_two_lists))
    }

    fn take_call(&mut self, claim: &mut Claim) {
        let is_spoken =
            claim.is_in(Frame::Table) || claim.voice.is_some() && self.style.is_dialogue;
        match claim.party {
            // «Выстрелы Лены: А1 мимо / Б2 мимо»
            Party::Named(name) if self.section.is_some_and(|own| own.span.covers(name.span)) => {}
            Party::Named(_) | Party::Stranger(_) if claim.is_clear_call() => self.section = None,
            Party::Nobody | Party::Carried(_)
                if claim.who().is_none() && !is_spoken && self.headed_shooter().is_some() =>
            {
                claim.party = Party::carried(self.headed_shooter(), claim.span);
            }
            _ => {}
        }
        // In a story, «Первой стреляла Лена» speaks of one shot.
        if self.style.is_story && self.style.is_dialogue && self.is_under(Subject::Shots) {
            self.section = None;
        }
        if claim.is_clear_call()
            && (self.section.is_some() || self.lists.0.iter().any(Option::is_some))
        {
            self.section
                .take_if(|section| section.subject == Subject::Fleet);
            (self.lists, self.last_owner) = (ByPlayer::default(), None);
        }
    }
}

fn into_talk(claim: &mut Claim) {
    (claim.what, claim.party) = (What::Note(Box::new(Note::SkippedText)), Party::Nobody);
}

fn next_play(after: &[Claim]) -> Option<&Claim> {
    after.iter().take(REACH).find(|claim| claim.is_play())
}

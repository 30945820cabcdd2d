//! What a heading says of the lines under it.

use super::{Context, Topic, into_talk, next_play};
use crate::record::claim::{Claim, Frame, Party, Subject, What, Who};
use crate::record::{Reply, Spanned};

impl Context<'_> {
    pub(super) fn take_heading(
        &mut self,
        claim: &mut Claim,
        mut subject: Subject,
        after: &[Claim],
    ) {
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

    /// A grid takes its heading's owner, and says by its own claim whether it shows shots.
    pub(super) fn take_drawing(&mut self, claim: &mut Claim) {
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

/// Whether whole shots come both before and after the one other name that heads anything.
fn heads_one_of_two_lists(after: &[Claim]) -> bool {
    let is_shot =
        |claim: &Claim| matches!(claim.what, What::Call(shot) if shot.reply != Reply::Missing);
    let lists = after[..after.len().min(4000)]
        .split(|claim| matches!(claim.what, What::Heading(Some(_), Subject::Either)));
    lists.map(|list| list.iter().any(is_shot)).eq([true; 2])
}

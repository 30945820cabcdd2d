//! What a heading says of the lines under it.

use super::{Context, Section, into_talk, next_play};
use crate::record::claim::{Claim, Frame, Party, Subject, What, Who};

impl Context<'_> {
    pub(super) fn take_heading(
        &mut self,
        claim: &mut Claim,
        mut subject: Subject,
        after: &[Claim],
    ) {
        let next = next_play(after).map(|next| &next.what);
        let is_drawn = matches!(next, Some(What::Grid(_) | What::Marks { .. }));
        let is_said_in_play = claim.is_in(Frame::Message)
            && self.style.is_dialogue
            && !(is_drawn || matches!(next, Some(What::Ships(_))));
        // On a sheet, the opponent's field is where one's own shots are marked.
        let is_of_opponent =
            matches!(claim.who(), Some(Who::They { .. })) && self.cast.me().is_none();
        let (mut owner, span) = (claim.player(), claim.span);
        if matches!(claim.party, Party::Stranger(name) if self.is_nickname(name)) {
            claim.party = Party::Nobody;
        }
        match subject {
            Subject::Mention => return self.mentioned = owner,
            Subject::Shots | Subject::Either if is_said_in_play => return,
            Subject::Either => {
                self.has_two_lists |= self.sheet.is_none() && heads_one_of_two_lists(after);
                self.sheet = owner;
            }
            Subject::Fleet if is_drawn && is_of_opponent && self.sheet.is_some() => {
                (subject, owner) = (Subject::Shots, self.sheet);
            }
            _ if claim.who().is_some() || owner.is_some() => {}
            Subject::Fleet => {
                owner = self
                    .heading_owner()
                    .filter(|_| self.is_under(Subject::Either))
            }
            Subject::Shots => owner = self.sheet.filter(|_| is_drawn || self.has_shots_by_sheet),
        }
        self.section = Some(Section {
            owner,
            subject,
            span,
        });
        (self.last_owner, self.mentioned) = (None, None);
        claim.what = What::Heading(claim.who(), subject);
    }

    /// A grid takes its heading's owner, and says by its own claim whether it shows shots.
    pub(super) fn take_drawing(&mut self, claim: &mut Claim) {
        let owner = self
            .heading_owner()
            .or(claim.player())
            .or(self.mentioned.take());
        let owned = self.section.filter(|section| section.owner.is_some());
        claim.party = Party::carried(owner, owned.map_or(claim.span, |section| section.span));
        let (is_headed, shows_shots) = (self.section.is_some(), self.is_under(Subject::Shots));
        match &mut claim.what {
            What::Grid(grid)
                if grid.is_labelled || grid.size.columns == grid.size.rows || is_headed =>
            {
                grid.shows_shots = shows_shots;
                self.section.take_if(|section| section.owner.is_some());
            }
            What::Marks { .. } if shows_shots && owner.is_some() => {}
            _ => into_talk(claim),
        }
    }
}

/// Whether whole shots come both before and after the one other name that heads anything.
fn heads_one_of_two_lists(after: &[Claim]) -> bool {
    let lists = after[..after.len().min(4000)]
        .split(|claim| matches!(claim.what, What::Heading(Some(_), Subject::Either)));
    lists
        .map(|list| list.iter().any(Claim::is_whole_shot))
        .eq([true; 2])
}

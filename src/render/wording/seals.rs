//! What is said of a seal, and of a fleet that was seen.

use super::{Voice, Wording, terms, wording};
use crate::game::Player;
use crate::language::say;
use crate::record::Key;
use crate::referee::{Fault, SealGap};

impl Voice<'_> {
    pub(crate) fn seal_status(self, owner: Player, holds: Option<bool>) -> String {
        let (language, whose, verdict) = (self.language, self.whose(owner), &self.case.verdict);
        let is_false = |fault: &Fault| match *fault {
            Fault::WrongAnswer(_) => verdict.player_at_fault(fault) != Some(owner.other()),
            Fault::WrongMark { shooter, .. } => shooter != owner,
            _ => false,
        };
        let status = say!(
            language,
            match holds {
                Some(true) if verdict.charges().any(is_false) =>
                    "У {whose} печать сходится, но за ответы она не ручается."
                        / "{whose} seal holds, but it does not vouch for the answers.",
                Some(true) =>
                    "У {whose} печать сходится: этот флот не двигали."
                        / "{whose} seal holds: that fleet was not moved.",
                Some(false) => "У {whose} печать не сходится." / "{whose} seal is broken.",
                None => "У {whose} печать не проверена." / "{whose} seal is not checked.",
            }
        );
        terms::capitalised(&status)
    }

    pub(super) fn broken_seal(self, owner: Player) -> Wording {
        let (language, whose, record) = (self.language, self.whose(owner), &self.case.record);
        let key = record.seal_keys.iter().rfind(|key| key.owner == owner);
        wording!(
            language,
            message = "у {whose} печать не сходится с флотом и ключом"
                / "{whose} seal does not match the fleet and the key",
            label = "из них получается другая печать" / "they give another seal",
            remedy = "Сначала проверьте, верно ли переписаны флот, печать и ключ."
                / "First check that the fleet, the seal and the key are copied rightly.",
            showing(self.fleet_span(owner)) = "флот" / "the fleet"
        )
        .showing(key.map(|key| key.span), say!(language, "ключ", "the key"))
    }

    pub(super) fn seal_unchecked(self, owner: Player, gap: SealGap) -> Wording {
        let (language, whose) = (self.language, self.whose(owner));
        let [key, fleet] = [Key::Unsealing, Key::Fleet].map(|key| self.blank_line(key, owner));
        let cause = say!(
            language,
            match gap {
                SealGap::Late =>
                    "она стоит после первого выстрела" / "it comes after the first call",
                SealGap::NoKey => "в записи нет ключа" / "the record has no key",
                SealGap::NoFleet =>
                    "флот не записан или известен не весь"
                        / "the fleet is not shown, or not all of it is known",
                SealGap::Replaced => "ниже есть другая печать" / "another seal follows it",
                SealGap::TooMany =>
                    "в записи слишком много печатей или ключей"
                        / "the record has too many seals or keys",
            }
        );
        let remedy = say!(
            language,
            match gap {
                SealGap::Late =>
                    "Если печать отдали до игры, перенесите эту строку в начало записи."
                        / "If the seal was given before play, move this line to the top of the record.",
                SealGap::NoKey =>
                    "Когда партия кончится, допишите строку {key}."
                        / "When the game is over, add the line {key}.",
                SealGap::NoFleet =>
                    "Когда партия кончится, перечислите все корабли в строке {fleet} и покажите ключ."
                        / "When the game is over, list every ship in a line {fleet} and show the key.",
                SealGap::Replaced | SealGap::TooMany =>
                    "Оставьте каждому игроку один ключ и одну печать: последнюю перед игрой."
                        / "Leave each player one key and one seal: the last before play.",
            }
        );
        wording!(
            language,
            message =
                "у {whose} печать не проверена: {cause}" / "{whose} seal is not checked: {cause}",
            label = "эта печать пока ничего не доказывает" / "this seal proves nothing yet",
            remedy = remedy
        )
    }

    pub(super) fn fleet_seen(self, by: Player) -> Wording {
        let (language, name) = (self.language, self.name(by));
        wording!(
            language,
            message = "{name} видит чужой флот" / "{name} sees the other fleet",
            label = "так сказано в записи" / "the record says so here",
            remedy = "Сядьте так, чтобы не видеть листков друг друга."
                / "Sit so that neither can see the other's sheet."
        )
    }
}

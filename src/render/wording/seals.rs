//! What is said of a seal, and of a fleet that was seen.

use super::{Voice, Wording, terms};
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
        match holds {
            Some(true) if verdict.charges().any(is_false) => say!(
                language,
                "У {whose} печать сходится, но за ответы она не ручается.",
                "{whose} seal holds, but it does not vouch for the answers."
            ),
            Some(true) => say!(
                language,
                "У {whose} печать сходится: этот флот не двигали.",
                "{whose} seal holds: that fleet was not moved."
            ),
            Some(false) => say!(
                language,
                "У {whose} печать не сходится.",
                "{whose} seal is broken."
            ),
            None => say!(
                language,
                "У {whose} печать не проверена.",
                "{whose} seal is not checked."
            ),
        }
    }

    pub(super) fn broken_seal(self, owner: Player) -> Wording {
        let (language, whose, record) = (self.language, self.whose(owner), &self.case.record);
        let key = record.seal_keys.iter().rfind(|key| key.owner == owner);
        Wording::new(
            say!(
                language,
                "у {whose} печать не сходится с флотом и ключом",
                "{whose} seal does not match the fleet and the key"
            ),
            say!(
                language,
                "из них получается другая печать",
                "they give another seal"
            ),
            say!(
                language,
                "Проверьте, верно ли переписаны флот, печать и ключ.",
                "Check that the fleet, the seal and the key are copied rightly."
            ),
        )
        .showing(
            record.fleets[owner].as_ref().map(|fleet| fleet.span),
            say!(language, "флот", "the fleet"),
        )
        .showing(key.map(|key| key.span), say!(language, "ключ", "the key"))
    }

    pub(super) fn seal_unchecked(self, owner: Player, gap: SealGap) -> Wording {
        let (language, name) = (self.language, self.name(owner));
        let line = |key| terms::quoted(&format!("{}: …", self.lead(key, owner)), language);
        let (key, fleet) = (line(Key::Unsealing), line(Key::Fleet));
        let (cause, remedy) = match gap {
            SealGap::Late => (
                say!(
                    language,
                    "она стоит после первого выстрела",
                    "it comes after the first call"
                ),
                say!(
                    language,
                    "Если печать отдали до игры, перенесите эту строку в начало записи.",
                    "If the seal was given before play, move this line to the top of the record."
                ),
            ),
            SealGap::NoKey => (
                say!(language, "в записи нет ключа", "the record has no key"),
                say!(
                    language,
                    "Когда партия кончится, допишите строку {key}.",
                    "When the game is over, add the line {key}."
                ),
            ),
            SealGap::NoFleet => (
                say!(
                    language,
                    "флот не записан или известен не весь",
                    "the fleet is not shown, or not all of it is known"
                ),
                say!(
                    language,
                    "Когда партия кончится, перечислите все корабли в строке {fleet} и покажите ключ.",
                    "When the game is over, list every ship in a line {fleet} and show the key."
                ),
            ),
            SealGap::Replaced => (
                say!(
                    language,
                    "ниже есть другая печать",
                    "another seal follows it"
                ),
                say!(
                    language,
                    "Считается последняя печать перед первым выстрелом. Эту можно удалить.",
                    "The last seal before the first call is the one that counts. This one may be deleted."
                ),
            ),
            SealGap::TooMany => (
                say!(
                    language,
                    "в записи слишком много печатей или ключей",
                    "the record has too many seals or keys"
                ),
                say!(
                    language,
                    "Оставьте каждому игроку одну печать и один ключ.",
                    "Leave each player one seal and one key."
                ),
            ),
        };
        Wording::new(
            say!(
                language,
                "печать не проверена ({name}): {cause}",
                "{name}'s seal is not checked: {cause}"
            ),
            say!(
                language,
                "эта печать пока ничего не доказывает",
                "this seal proves nothing yet"
            ),
            remedy,
        )
    }

    pub(super) fn fleet_seen(self, by: Player) -> Wording {
        let (language, name) = (self.language, self.name(by));
        Wording::new(
            say!(
                language,
                "{name} видит чужой флот",
                "{name} sees the other fleet"
            ),
            say!(language, "так сказано в записи", "the record says so here"),
            say!(
                language,
                "Сядьте так, чтобы не видеть листков друг друга.",
                "Sit so that neither can see the other's sheet."
            ),
        )
    }
}

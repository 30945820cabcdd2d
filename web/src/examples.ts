// Records to try, in the page's language.

import chatRu from "../../samples/chat.txt";
import disputeRu from "../../samples/disputed.txt";
import chatEn from "../examples/chat.en.txt";
import disputeEn from "../examples/dispute.en.txt";
import typoEn from "../examples/typo.en.txt";
import typoRu from "../examples/typo.ru.txt";
import { say } from "./device/settings";

export function examples(): { label: string; text: string }[] {
  return [
    { label: say("Спор", "Dispute"), text: say(disputeRu, disputeEn) },
    { label: say("Переписка", "Chat"), text: say(chatRu, chatEn) },
    { label: say("Опечатка", "Typo"), text: say(typoRu, typoEn) },
  ];
}

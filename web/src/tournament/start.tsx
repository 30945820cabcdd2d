// From a class list to the first pairs.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { useAnswer } from "../parts/answer";
import { Button, Heading, Options, Trouble } from "../parts/controls";
import { judged } from "../state/desk";
import { openId, shelf } from "../state/shelf";
import { begin, readBook, type System } from "./book";

export function SystemChoice({ value, onChange }: { value: System; onChange: (to: System) => void }): JSX.Element {
  const options: [System, string, string][] = [
    [
      "swiss",
      say("Равные с равными", "Equals meet equals"),
      say("швейцарская, хватит 3–5 туров", "Swiss; 3 to 5 rounds will do"),
    ],
    [
      "round-robin",
      say("Каждый с каждым", "Everyone meets everyone"),
      say("круговая, для небольшой группы", "round robin, for a small group"),
    ],
  ];
  const card = (title: string, detail: string): JSX.Element => (
    <span>
      {title} <small>{detail}</small>
    </span>
  );
  return (
    <Options
      legend={say("Кто с кем играет", "Who plays whom")}
      look="cards"
      options={options.map(([system, title, detail]) => [system, card(title, detail)] as const)}
      value={value}
      onChange={onChange}
    />
  );
}

export function Start(): JSX.Element {
  const [list, setList] = useState("");
  const [system, setSystem] = useState<System>("swiss");
  const [trouble, setTrouble] = useState("");
  return (
    <div class="narrow stack">
      <Heading title={say("Новый турнир", "A new tournament")} />
      <div class="card stack">
        <label class="field">
          {say("Список класса", "The class list")}
          <textarea
            rows={5}
            spellcheck={false}
            placeholder={say(
              "По одному имени в строке.\nГотовые итоги тоже подойдут.",
              "One name on each line.\nResults that you have will do too.",
            )}
            value={list}
            onInput={({ currentTarget }) => {
              setList(currentTarget.value);
              setTrouble("");
            }}
          />
        </label>
        <Trouble words={trouble} />
        <Button
          look="primary"
          disabled={!list.trim()}
          does={() => begin(list, system).catch((error: Error) => setTrouble(error.message))}
        >
          {say("Составить пары", "Make the pairs")}
        </Button>
        <SystemChoice value={system} onChange={setSystem} />
      </div>
    </div>
  );
}

const FEWEST_IN_CLASS = 4;
const LISTED_NAME = /^[\d\s.)]*\p{Lu}[\p{L}\s.'’-]{1,50}$/u;

/** For results, or what may be a class list, that were written where a game's record goes. */
export function TournamentOffer(): JSX.Element | null {
  const written = judged.value?.question.text ?? "";
  const hasResults = useAnswer(() => readBook(written), written).value;
  const lines = written.split("\n").filter((line) => line.trim());
  const isList = lines.length >= FEWEST_IN_CLASS && lines.every((line) => LISTED_NAME.test(line));
  if (!hasResults && !isList) return null;
  const accept = async (): Promise<void> => {
    const id = openId.peek();
    await begin(written);
    if (id !== openId.peek() && shelf.get(id)?.text === written) shelf.set(id, undefined);
  };
  return (
    <Button look="primary" does={accept}>
      {hasResults
        ? say("Открыть как турнир", "Open as a tournament")
        : say("Это список класса: составить пары", "It is a class list: make the pairs")}
    </Button>
  );
}

// The first screen: the text, and the ruling that follows it.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../device/settings";
import { examples } from "../examples";
import { BoardPicture } from "../parts/board";
import { Button, FilePicker, Heading } from "../parts/controls";
import { type Editor, mountEditor } from "../parts/editor";
import { Icon, type IconName } from "../parts/icon";
import { Series } from "../parts/series";
import { LastWord, UndoButtons } from "../parts/undo";
import { FindingCard, Verdict } from "../parts/verdict";
import { SEATS } from "../referee/cells";
import type { Finding, Game, Range } from "../referee/types";
import { sentence } from "../referee/words";
import { openFiles } from "../state/arrivals";
import { game, judged, question } from "../state/desk";
import { redoable, undoable } from "../state/history";
import { href, openId } from "../state/route";
import { openText, text } from "../state/shelf";
import { TournamentOffer } from "../tournament/start";

const FIRST_FEW = 5;

// These change seldom, so that a keystroke redraws nothing until its ruling comes.
const isBlank = computed(() => text.value.trim() === "");
const offersExamples = computed(() => isBlank.value || examples().some((example) => example.text === text.value));
const isBehind = computed(() => judged.value?.question !== question.value);
const hasSteps = computed(() => Boolean(undoable.value ?? redoable.value));

function OtherWays(): JSX.Element {
  const ways: [string, IconName, string, string][] = [
    [
      "sheets",
      "sheets",
      say("Остались только листки", "Only the sheets are left"),
      say("Перерисуйте их пальцем", "Copy them with a finger"),
    ],
    [
      "score",
      "score",
      say("Садимся играть", "We are about to play"),
      say("Судья будет вести счёт", "The referee keeps the score"),
    ],
    [
      "seal",
      "seal",
      say("Чтобы никто не двигал корабли", "So that no ship moves"),
      say("Запечатайте флот до игры", "Seal your fleet before play"),
    ],
    [
      "tournament",
      "cup",
      say("Турнир в классе", "A class tournament"),
      say("Пары, итоги и таблица", "Pairs, results and a table"),
    ],
  ];
  return (
    <div class="ways">
      {ways.map(([address, icon, title, detail]) => (
        <a key={address} class="card" href={href(address)}>
          <Icon name={icon} />
          <span>
            <b>{title}</b> <small>{detail}</small>
          </span>
          <Icon name="next" />
        </a>
      ))}
    </div>
  );
}

function Boards({ shown }: { shown: Game }): JSX.Element {
  const spots = shown.findings
    .filter(({ severity, isQuestion }) => severity === "error" && !isQuestion)
    .map(({ spot }) => spot);
  return (
    <a class="card boards" href={href("review")}>
      {SEATS.map((seat) => {
        const { name, letters, fleet, taken } = shown.sides[seat];
        const faults = spots.flatMap((spot) => (spot?.owner === seat ? spot.cells : []));
        return (
          <figure key={seat}>
            <figcaption>{name}</figcaption>
            <BoardPicture
              label={say("Поле", "Board")}
              letters={letters}
              rows={shown.rules.board.rows}
              ships={fleet ?? []}
              marks={taken}
              faults={faults}
            />
          </figure>
        );
      })}
      <b>
        {say("Открыть разбор", "See what happened")} <Icon name="next" />
      </b>
    </a>
  );
}

interface FindingsProps {
  findings: Finding[];
  unworded: number;
  reveal: (range: Range) => void;
}

function Findings({ findings, unworded, reveal }: FindingsProps): JSX.Element {
  const [areAll, setAll] = useState(false);

  const rest = areAll ? unworded : findings.length - FIRST_FEW;
  return (
    <ul class="findings">
      {findings.slice(0, areAll ? undefined : FIRST_FEW).map((finding) => (
        <FindingCard key={finding.number} finding={finding}>
          {finding.spot && (
            <Button look="quiet" icon="score" does={`review/finding=${finding.number}`}>
              {say("На поле", "On the board")}
            </Button>
          )}
          <Button look="quiet" icon="record" does={() => reveal(finding.range)}>
            {say("В тексте", "In the text")}
          </Button>
        </FindingCard>
      ))}
      {rest > 0 && (
        <li>
          {areAll ? (
            say(
              `Остальные (${rest}) только подчёркнуты в тексте.`,
              `The other ${rest} are only underlined in the text.`,
            )
          ) : (
            <Button does={() => setAll(true)}>{say(`Показать остальные: ${rest}`, `Show ${rest} more`)}</Button>
          )}
        </li>
      )}
    </ul>
  );
}

function Status(): JSX.Element {
  if (isBlank.value)
    return <p class="awaited">{say("Здесь появится решение судьи.", "The referee's ruling will appear here.")}</p>;
  if (game.value) return <Verdict game={game.value} />;
  const refusal = judged.value?.question.text.trim() && judged.value.refusal;
  return <p class="awaited">{refusal ? sentence(refusal) : say("Судья читает запись…", "The referee is reading…")}</p>;
}

/** A phone's keyboard would hide the ruling on what was just pasted. */
function showRuling(): void {
  if (!matchMedia("(pointer: coarse)").matches) return;
  (document.activeElement?.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  getSelection()?.removeAllRanges();
  requestAnimationFrame(() => document.getElementById("ruling")?.scrollIntoView({ block: "nearest" }));
}

export function RecordView(): JSX.Element {
  const [host, editor] = [useRef<HTMLDivElement>(null), useRef<Editor>(null)];
  useLayoutEffect(() => {
    editor.current = host.current && mountEditor(host.current, showRuling);
    return () => editor.current?.destroy();
  }, [openId.value]);

  const shown = isBlank.value ? null : game.value;
  // Talk is dimmed in the text already.
  const found = shown?.findings.filter(({ code }) => code !== "skipped-text") ?? [];
  const reveal = (range: Range): void => editor.current?.reveal(range);
  return (
    <>
      <Heading title={say("Судья для морского боя", "A referee for Battleship")} />
      <div class="columns record">
        <div class="stack writing">
          <div class="card paper">
            <div key={openId.value} class="editor" ref={host} />
            <div class="row toolbar">
              <FilePicker label={say("Открыть файл", "Open a file")} look="quiet" multiple take={openFiles} />
              {hasSteps.value && <UndoButtons isBrief />}
              {!isBlank.value && (
                <Button look="quiet" icon="plus" does={() => openText("")}>
                  {say("Новая", "New")}
                </Button>
              )}
            </div>
          </div>
          <LastWord />
          {offersExamples.value && (
            <div class="row examples">
              <span class="aside">{say("Примеры:", "Examples:")}</span>
              {examples().map((example) => (
                <Button key={example.label} does={() => openText(example.text)}>
                  {example.label}
                </Button>
              ))}
            </div>
          )}
        </div>
        <div class="stack">
          <TournamentOffer />
          <div id="ruling" role="status" aria-label={say("Решение судьи", "The ruling")} aria-busy={isBehind}>
            <Status />
          </div>
          {isBlank.value ? <OtherWays /> : <Series onPick={(from) => reveal([from, from])} />}
          <Findings findings={found.filter(({ isQuestion }) => isQuestion)} unworded={0} reveal={reveal} />
          {shown && <Boards shown={shown} />}
          <Findings
            findings={found.filter(({ isQuestion }) => !isQuestion)}
            unworded={shown?.unworded ?? 0}
            reveal={reveal}
          />
        </div>
      </div>
    </>
  );
}

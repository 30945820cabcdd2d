// The small controls that every view is made of.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { say } from "../device/settings";
import { sentence } from "../referee/words";
import { copy, share } from "../state/files";
import { complain } from "../state/notice";
import { href } from "../state/route";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  icon?: IconName;
  look?: "primary" | "quiet";
  disabled?: boolean;
  /** What it does may bring another such button under the finger, so the second of two quick taps is ignored. */
  once?: boolean;
  /** Its name, where it shows only an icon or less than this. */
  label?: string;
  /** An address to go to, or something to do. A failure is shown as a notice. */
  does: string | (() => unknown);
  children?: ComponentChildren;
}

const DOUBLE_TAP_MILLISECONDS = 600;

const isSettling = signal(false);

export function Button({ icon, look, disabled, once, label, does, children }: ButtonProps): JSX.Element {
  const inside = [icon && <Icon name={icon} />, children && <span>{children}</span>];
  const looks = `button ${look ?? ""}`;
  if (typeof does === "string") {
    return (
      <a class={looks} href={href(does)}>
        {inside}
      </a>
    );
  }
  const press = async ({ detail }: MouseEvent): Promise<void> => {
    if (once && (isSettling.peek() || detail > 1)) return;
    if (once) isSettling.value = true;
    await (async () => does())().catch(complain);
    if (once) setTimeout(() => (isSettling.value = false), DOUBLE_TAP_MILLISECONDS);
  };
  const isResting = (once && isSettling.value) || undefined;
  return (
    <button
      type="button"
      class={looks}
      disabled={disabled}
      aria-disabled={isResting}
      aria-label={label}
      onClick={press}
    >
      {inside}
    </button>
  );
}

interface OptionsProps<Value> {
  legend: string;
  look?: "cards" | "bare";
  options: readonly (readonly [Value, ComponentChildren])[];
  value: Value | null;
  onChange: (value: Value) => void;
}

/** One of a few, all in sight. A bare group keeps its legend for screen readers. */
export function Options<Value>({ legend, look, options, value, onChange }: OptionsProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={`options ${look ?? ""}`}>
      <legend class={look === "bare" ? "unseen" : ""}>{legend}</legend>
      <div>
        {options.map(([option, label]) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SendableProps {
  label: string;
  text: string;
  onSent?: () => void;
}

/** A text to pass on, with the ways to do it. */
export function Sendable({ label, text, onSent }: SendableProps): JSX.Element {
  const canShare = "share" in navigator;
  const send = async (way: typeof copy): Promise<unknown> => (await way(text)) && onSent?.();
  return (
    <div class="stack">
      <textarea
        class="sendable"
        aria-label={label}
        readOnly
        rows={2}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        {canShare && (
          <Button icon="send" look="primary" does={() => send(share)}>
            {say("Отправить", "Send")}
          </Button>
        )}
        <Button icon="copy" look={canShare ? undefined : "primary"} does={() => send(copy)}>
          {say("Скопировать", "Copy")}
        </Button>
      </div>
    </div>
  );
}

interface PasteProps {
  label: string;
  button: string;
  /** Throws a sentence if the text will not do. */
  take: (pasted: string) => Promise<unknown>;
}

export function Paste({ label, button, take }: PasteProps): JSX.Element {
  const [pasted, setPasted] = useState("");
  const [trouble, setTrouble] = useState("");
  const submit = (): Promise<unknown> => {
    setTrouble("");
    return take(pasted).catch((error: Error) => setTrouble(error.message));
  };
  return (
    <div class="stack">
      <label class="field">
        {label}
        <textarea
          rows={2}
          spellcheck={false}
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
      </label>
      <Trouble words={trouble} />
      <Button disabled={!pasted.trim()} does={submit}>
        {button}
      </Button>
    </div>
  );
}

export function Trouble({ words }: { words: string | undefined }): JSX.Element | null {
  return words ? (
    <p class="note error" role="alert">
      {sentence(words)}
    </p>
  ) : null;
}

interface FilePickerProps {
  label: string;
  look?: ButtonProps["look"];
  multiple?: boolean;
  accept?: string;
  take: (files: File[]) => Promise<unknown>;
}

export function FilePicker({ label, look, multiple, accept, take }: FilePickerProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={look} icon="open" does={() => picker.current?.click()}>
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple={multiple}
        accept={accept}
        hidden
        onChange={({ currentTarget }) => {
          take([...(currentTarget.files ?? [])]).catch(complain);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** Takes the eye and a screen reader to the top of a new screen. */
export function toHeading(): void {
  scrollTo(0, 0);
  document.querySelector("h1")?.focus({ preventScroll: true });
}

interface HeadingProps {
  title: string;
  hint?: string;
  children?: ComponentChildren;
}

export function Heading({ title, hint, children }: HeadingProps): JSX.Element {
  return (
    <div class="heading">
      <h1 tabIndex={-1}>{title}</h1>
      {children && <div class="row">{children}</div>}
      {hint && <p>{hint}</p>}
    </div>
  );
}

// The small controls that every view is made of.

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { say } from "../device/settings";
import { copy, share } from "../state/files";
import { complain } from "../state/notice";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  icon?: IconName;
  look?: "primary" | "quiet";
  disabled?: boolean;
  /** An address to go to, or something to do. A failure is shown as a notice. */
  does: string | (() => unknown);
  children: ComponentChildren;
}

export function Button({ icon, look, disabled, does, children }: ButtonProps): JSX.Element {
  const inside = [icon && <Icon name={icon} />, <span>{children}</span>];
  const looks = `button ${look ?? ""}`;
  if (typeof does === "string") {
    return (
      <a class={looks} href={`#${does}`}>
        {inside}
      </a>
    );
  }
  return (
    <button type="button" class={looks} disabled={disabled} onClick={() => (async () => does())().catch(complain)}>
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

/** A text to pass on, with the ways to do it. */
export function Sendable({ label, text }: { label: string; text: string }): JSX.Element {
  const canShare = "share" in navigator;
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
          <Button icon="send" look="primary" does={() => share(text)}>
            {say("Отправить", "Send")}
          </Button>
        )}
        <Button icon="copy" look={canShare ? undefined : "primary"} does={() => copy(text)}>
          {say("Скопировать", "Copy")}
        </Button>
      </div>
    </div>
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

/** Labelled controls. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import type { NamedFile } from "../engine/types";
import { readFile } from "../storage/files";

export interface Choice<Id extends string> {
  id: Id;
  name: string;
  description?: string;
}

interface ChoosingProps<Id extends string> {
  label: string;
  choices: readonly Choice<Id>[];
  value: Id;
  onChange: (id: Id) => void;
}

export function Select<Id extends string>(
  props: ChoosingProps<Id> & { unlabelled?: boolean },
): JSX.Element {
  const id = useId();
  return (
    <span class="field">
      <label for={id} class={props.unlabelled ? "unseen" : undefined}>
        {props.label}
      </label>
      <select
        id={id}
        value={props.value}
        onChange={(e) => props.onChange(e.currentTarget.value as Id)}
      >
        {props.choices.map((choice) => (
          <option key={choice.id} value={choice.id}>
            {choice.name}
          </option>
        ))}
      </select>
    </span>
  );
}

/** Radio buttons: a list with descriptions, or a row of segments. */
export function Radios<Id extends string>(
  props: ChoosingProps<Id> & { look: "list" | "segments" },
): JSX.Element {
  const name = useId();
  return (
    <fieldset class={props.look}>
      <legend>{props.label}</legend>
      {props.choices.map((choice) => (
        <label key={choice.id}>
          <input
            type="radio"
            name={name}
            checked={choice.id === props.value}
            onChange={() => props.onChange(choice.id)}
          />
          <span>
            {choice.name}
            {choice.description && <small>{choice.description}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

type TextProps = Omit<JSX.IntrinsicElements["input"], "label" | "value" | "onChange"> & {
  label: string;
  value: string;
  onChange: (text: string) => void;
};

/** It tells of every keystroke. Any other property is the input's. */
export function TextField({ label, onChange, ...input }: TextProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input {...input} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Check({ checked, onChange, children }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(e) => onChange(e.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface FileProps {
  label: string;
  onOpen: (file: NamedFile) => void;
}

export function OpenFile({ label, onOpen }: FileProps): JSX.Element {
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) {
      onOpen(await readFile(file));
    }
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}

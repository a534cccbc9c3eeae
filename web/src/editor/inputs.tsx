/** Controls that are each bound to one path of a draft. An empty one leaves its key out. */
import { useId, useState } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import { Check, type Choice, Select } from "../ui/fields";
import { labelFor } from "../ui/words";
import type { Draft, Path } from "./draft";

interface Bound {
  draft: Draft<object>;
  path: Path;
  label: string;
}

export function choicesOf(ids: readonly string[]): Choice<string>[] {
  return ids.map((id) => ({ id, name: labelFor(id) }));
}

type TextProps = Bound & { long?: boolean; onType?: (text: string) => void };

export function TextAt({ draft, path, label, long, onType }: TextProps): JSX.Element {
  const id = useId();
  const props = {
    id,
    value: draft.get<string>(path) ?? "",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onType ? onType(currentTarget.value) : draft.type(path, currentTarget.value || undefined),
  };
  return (
    <span class="field words">
      <label for={id}>{label}</label>
      {long ? <textarea rows={3} {...props} /> : <input {...props} />}
    </span>
  );
}

/** What is typed stays as it is while the field has the focus, so that "1." can become "1.5". */
export function NumberAt({
  draft,
  path,
  label,
  needed,
}: Bound & { needed?: boolean }): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const type = ({ value, valueAsNumber }: HTMLInputElement): void => {
    setTyped(value);
    if (value || !needed) {
      draft.type(path, value ? valueAsNumber : undefined);
    }
  };
  return (
    <label class="field">
      {label}
      <input
        type="number"
        step="any"
        value={typed ?? draft.get<number>(path) ?? ""}
        onInput={(event) => type(event.currentTarget)}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}

type WordProps = Bound & { choices: readonly Choice<string>[]; otherwise?: string };

export function WordAt({ draft, path, label, choices, otherwise }: WordProps): JSX.Element {
  return (
    <Select
      label={label}
      choices={otherwise ? [{ id: "", name: otherwise }, ...choices] : choices}
      value={draft.get<string>(path) ?? ""}
      onChange={(id) => draft.set(path, id || undefined)}
    />
  );
}

export function FlagAt({ draft, path, label }: Bound): JSX.Element {
  return (
    <Check checked={draft.get(path) === true} onChange={(on) => draft.set(path, on || undefined)}>
      {label}
    </Check>
  );
}

/** A list of some of the choices, in the order that they were ticked. */
export function SetAt({ draft, path, label, choices }: WordProps): JSX.Element {
  const chosen = draft.get<string[]>(path) ?? [];
  const toggle = (id: string, on: boolean): void => {
    const list = on ? [...chosen, id] : chosen.filter((each) => each !== id);
    draft.set(path, list.length > 0 ? list : undefined);
  };
  return (
    <fieldset class="row">
      <legend>{label}</legend>
      {choices.map(({ id, name }) => (
        <Check key={id} checked={chosen.includes(id)} onChange={(on) => toggle(id, on)}>
          {name}
        </Check>
      ))}
    </fieldset>
  );
}

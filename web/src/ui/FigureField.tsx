import type { JSX } from "preact/jsx-runtime";
import type { Figure } from "../engine/types";
import { Select } from "./fields";
import { capitalised, labelFor } from "./words";

interface Props {
  figure: Figure;
  /** Says whether the library took the new value. */
  onChange: (value: string) => Promise<boolean>;
}

/** One figure of a battle, for the umpire to change. */
export function FigureField({ figure, onChange }: Props): JSX.Element {
  const label = capitalised(figure.label);
  const changeNumber = async (input: HTMLInputElement): Promise<void> => {
    if (input.value === "" || !(await onChange(input.value))) {
      input.value = String(figure.value);
    }
  };
  return figure.values ? (
    <Select
      label={label}
      choices={figure.values.map((id) => ({ id, name: labelFor(id) }))}
      value={String(figure.value)}
      onChange={onChange}
    />
  ) : (
    <label class="field">
      {label}
      <input
        type="number"
        min={figure.least}
        max={figure.most}
        value={figure.value}
        onChange={(event) => changeNumber(event.currentTarget)}
      />
    </label>
  );
}

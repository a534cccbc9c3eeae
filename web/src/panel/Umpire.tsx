/** The figures that the umpire may change. The library lists them, and judges each change. */
import type { JSX } from "preact/jsx-runtime";
import type { Battle } from "../battle/battle";
import type { Playing } from "../battle/context";
import { type Figure, type Order, SIDES } from "../engine/types";
import { Select } from "../ui/fields";
import { capitalised, labelFor } from "../ui/words";

interface Props {
  battle: Battle;
  whose: Partial<Order>;
}

function Control({ battle, whose, figure }: Props & { figure: Figure }): JSX.Element {
  const label = capitalised(figure.label);
  const change = (value: string): Promise<boolean> =>
    battle.order({ order: "umpire", ...whose, figure: figure.name, value });
  const changeNumber = async (input: HTMLInputElement): Promise<void> => {
    if (input.value === "" || !(await change(input.value))) {
      input.value = String(figure.value);
    }
  };
  return figure.values ? (
    <Select
      label={label}
      choices={figure.values.map((id) => ({ id, name: labelFor(id) }))}
      value={String(figure.value)}
      onChange={change}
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

function Figures({
  title,
  figures,
  ...props
}: Props & { title: string; figures: Figure[] }): JSX.Element | null {
  return figures.length === 0 ? null : (
    <fieldset disabled={!props.battle.present.value.can_rule}>
      <legend>{title}</legend>
      {figures.map((figure) => (
        <Control key={figure.name} {...props} figure={figure} />
      ))}
    </fieldset>
  );
}

export function Umpire({ battle, orders }: Playing): JSX.Element {
  const scene = battle.present.value;
  const unit = battle.unit(orders.held.value[0]);
  const units = scene.units.map(({ id, full_name }) => ({ id, name: full_name }));
  return (
    <section class="umpire scrolling" aria-label="Figures">
      <Select
        label="Unit"
        choices={[{ id: "", name: "Choose one" }, ...units]}
        value={unit?.id ?? ""}
        onChange={(id) => orders.pickUp(id)}
      />
      {unit && (
        <Figures
          key={unit.id}
          battle={battle}
          title={unit.full_name}
          whose={{ units: [unit.id] }}
          figures={unit.figures}
        />
      )}
      {SIDES.map((side) => (
        <Figures
          key={side}
          battle={battle}
          title={battle.field.value.sides[side].name}
          whose={{ side }}
          figures={scene.sides[side].figures}
        />
      ))}
      <Figures battle={battle} title="The battle" whose={{}} figures={scene.figures} />
    </section>
  );
}

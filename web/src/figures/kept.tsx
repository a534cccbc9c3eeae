/** Choosing among what the player has kept. Nothing is shown while nothing is kept. */
import { useState } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import type { NamedFile } from "../engine/types";
import { asFile, listHouseRules } from "../start/house";
import { Select } from "../ui/fields";
import { useAnswer } from "../ui/useAnswer";
import { type KeptArmy, listArmies } from "./shelf";

interface Props<Kept> {
  label: string;
  none: string;
  kept: Kept[];
  onChange: (chosen?: Kept) => void;
}

function KeptChoice<Kept extends { name: string }>({
  label,
  none,
  kept,
  onChange,
}: Props<Kept>): JSX.Element | null {
  const [chosen, setChosen] = useState("");
  const choose = (id: string): void => {
    setChosen(id);
    onChange(kept.find(({ name }) => name === id));
  };
  const choices = [{ id: "", name: none }, ...kept.map(({ name }) => ({ id: name, name }))];
  return kept.length > 0 ? (
    <Select label={label} choices={choices} value={chosen} onChange={choose} />
  ) : null;
}

export function ShelfArmy({ onChange }: { onChange: (army?: KeptArmy) => void }): JSX.Element {
  const armies = useAnswer(listArmies, []).result ?? [];
  return <KeptChoice label="From the shelf" none="A new army" kept={armies} onChange={onChange} />;
}

export function HouseChoice({ onChange }: { onChange: (file?: NamedFile) => void }): JSX.Element {
  const sets = useAnswer(listHouseRules, []).result ?? [];
  return (
    <KeptChoice
      label="House rules"
      none="None"
      kept={sets}
      onChange={(set) => onChange(set && asFile(set))}
    />
  );
}

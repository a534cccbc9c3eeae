import type { JSX } from "preact/jsx-runtime";
import { preferences } from "../storage/preferences";
import { Radios } from "./fields";

interface Props {
  label: string;
  onChange: (centimetres: boolean) => void;
}

export function LengthChoice({ label, onChange }: Props): JSX.Element {
  return (
    <Radios
      look="segments"
      label={label}
      choices={[
        { id: "in", name: "Inches" },
        { id: "cm", name: "Centimetres" },
      ]}
      value={preferences.value.centimetres ? "cm" : "in"}
      onChange={(id) => onChange(id === "cm")}
    />
  );
}

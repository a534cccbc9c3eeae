import type { JSX } from "preact/jsx-runtime";
import type { Chance } from "../engine/types";
import { percent } from "../ui/words";

export function Odds({ odds }: { odds: Chance[] }): JSX.Element | null {
  return odds.length === 0 ? null : (
    <ul class="odds" aria-label="The exact odds">
      {odds.map(({ outcome, chance }) => (
        <li key={outcome} style={{ "--chance": `${chance * 100}%` }}>
          <b>{percent(chance)}</b> {outcome}
        </li>
      ))}
    </ul>
  );
}

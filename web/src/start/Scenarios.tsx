import type { JSX } from "preact/jsx-runtime";
import { engine } from "../engine/client";
import { Markup } from "../ui/Markup";
import { useAnswer } from "../ui/useAnswer";
import type { Plan } from "./plan";

export type Offer = Pick<Plan, "scenario" | "usualRules">;

interface Props {
  chosen: Plan["scenario"];
  onChoose: (offer: Offer) => void;
}

function Preview({ offer, chosen, onChoose }: Props & { offer: Offer }): JSX.Element {
  const { scenario } = offer;
  const { result: sketch, problem } = useAnswer(
    () => engine.call("sketch", { scenario, seed: 1 }),
    [scenario],
  );
  return (
    <label class="scenario">
      <input
        type="radio"
        name="scenario"
        aria-label={sketch?.field.name ?? (typeof scenario === "string" ? scenario : scenario.name)}
        checked={scenario === chosen}
        onChange={() => onChoose(offer)}
      />
      <span aria-hidden="true">
        <Markup as="span" class="thumbnail" markup={sketch?.plan ?? ""} />
      </span>
      <b>{sketch?.field.name}</b>
      <small>{problem ?? sketch?.field.description}</small>
    </label>
  );
}

export function Scenarios({ offers, ...props }: Props & { offers: Offer[] }): JSX.Element {
  return (
    <fieldset class="scenarios">
      <legend class="unseen">Scenario</legend>
      {offers.map((offer) => (
        <Preview key={offer.scenario} offer={offer} {...props} />
      ))}
    </fieldset>
  );
}

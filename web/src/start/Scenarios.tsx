import type { JSX } from "preact/jsx-runtime";
import { engine } from "../engine/client";
import { Markup } from "../ui/Markup";
import { useAnswer } from "../ui/useAnswer";
import type { Plan } from "./plan";

type Scenario = Plan["scenario"];

interface Props {
  chosen: Scenario;
  onChoose: (scenario: Scenario) => void;
}

function Preview({ scenario, chosen, onChoose }: Props & { scenario: Scenario }): JSX.Element {
  const { result: sketch, problem } = useAnswer(
    () => engine.call("sketch", { scenario, seed: 1 }, false),
    [scenario],
  );
  return (
    <label class="scenario">
      <input
        type="radio"
        name="scenario"
        aria-label={sketch?.field.name}
        checked={scenario === chosen}
        onChange={() => onChoose(scenario)}
      />
      <span aria-hidden="true">
        <Markup as="span" class="thumbnail" markup={sketch?.plan ?? ""} />
      </span>
      <b>{sketch?.field.name}</b>
      <small>{problem ?? sketch?.field.description}</small>
    </label>
  );
}

export function Scenarios({ scenarios, ...props }: Props & { scenarios: Scenario[] }): JSX.Element {
  return (
    <fieldset class="scenarios">
      <legend class="unseen">Scenario</legend>
      {scenarios.map((scenario) => (
        <Preview key={scenario} scenario={scenario} {...props} />
      ))}
    </fieldset>
  );
}

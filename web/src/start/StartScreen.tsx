import { useState } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import { Battle } from "../battle/battle";
import { ALONE } from "../battle/company";
import { engine } from "../engine/client";
import type { Catalogue } from "../engine/service";
import type { NamedFile } from "../engine/types";
import firstBattle from "../guide/first-battle.json?raw";
import { showBattle } from "../navigation";
import { OpenFile } from "../ui/fields";
import { reporting } from "../ui/trouble";
import { useAnswer } from "../ui/useAnswer";
import { HOUSE_RULES_FORMAT, type HouseRules, keepHouseRules } from "./house";
import { Muster } from "./Muster";
import { madeUpSeed, type Plan } from "./plan";
import { Scenarios } from "./Scenarios";
import { Shelf } from "./Shelf";

async function beginGuided(): Promise<void> {
  const scenario = { name: "the first battle", contents: firstBattle };
  const players = { a: "human", b: "cards" };
  showBattle(await Battle.begin({ scenario, players, seed: madeUpSeed() }, ALONE, true));
}

function usualPlan({ scenarios, opponents }: Catalogue): Plan {
  return {
    scenario: scenarios[0]?.id ?? "",
    way: "alone",
    side: "a",
    opponent: opponents[0]?.id ?? "",
    people: "",
    seed: "",
    ownDice: false,
  };
}

function Choosing({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const [plan, setPlan] = useState(usualPlan(catalogue));
  const [own, setOwn] = useState<NamedFile[]>([]);
  const change = (changes: Partial<Plan>): void => setPlan((before) => ({ ...before, ...changes }));
  const choose = (scenario: Plan["scenario"]): void => change({ scenario, altered: undefined });
  const open = async (file: NamedFile): Promise<void> => {
    const { format, document } = await engine.call("check", file);
    if (format === "pikestaff-scenario") {
      setOwn([...own.filter(({ name }) => name !== file.name), file]);
      choose(file);
    } else if (format === HOUSE_RULES_FORMAT) {
      const house = { name: file.name, ...(document as object) } as HouseRules;
      await keepHouseRules(house);
      change({ house });
    } else {
      showBattle(await Battle.resume(file));
    }
  };
  return (
    <main>
      <div class="offer">
        <section class="welcome" aria-label="New here?">
          <p>
            <b>New here?</b> A guide takes you through a skirmish of five stands a side.
          </p>
          <button type="button" onClick={() => reporting(beginGuided())}>
            Fight a first battle
          </button>
        </section>
        <Shelf />
        <div class="heading">
          <h2>Choose a battle</h2>
          <OpenFile label="Open a file" onOpen={(file) => reporting(open(file))} />
        </div>
        <Scenarios
          scenarios={[...own, ...catalogue.scenarios.map(({ id }) => id)]}
          chosen={plan.scenario}
          onChoose={choose}
        />
      </div>
      <Muster catalogue={catalogue} plan={plan} onChange={change} />
    </main>
  );
}

export function StartScreen(): JSX.Element {
  const { result: catalogue, problem } = useAnswer(() => engine.call("catalogue"), []);
  return (
    <div class="start">
      <header>
        <h1>Pikestaff</h1>
        <p>The English Civil War, for a general with no opponent</p>
      </header>
      {problem && <p class="refusal">{problem}</p>}
      {catalogue && <Choosing catalogue={catalogue} />}
      <footer>
        Version {catalogue?.version}. It needs no network, and your battles stay on this device.
      </footer>
    </div>
  );
}

/** Setting up the adviser or the umpire: the armies, who commands them, and the rules. */
import { useState } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import { ArmyEntry } from "../armies/ArmyEntry";
import { engine } from "../engine/client";
import { Refusal } from "../engine/library";
import type { Catalogue } from "../engine/service";
import { type NamedFile, type Setup, SIDES, type Side } from "../engine/types";
import { beginGame } from "../navigation";
import { handedOver, madeUpSeed } from "../start/plan";
import { Check, OpenFile, Radios, Select, TextField } from "../ui/fields";
import { reporting } from "../ui/trouble";
import { HouseChoice, ShelfArmy } from "./kept";
import { type KeptArmy, keepArmy } from "./shelf";
import { myTable } from "./table";
import type { Tool } from "./types";

interface Force {
  name: string;
  /** Null until there is a list that can be read. */
  csv: string | null;
  player: string;
  mission: string;
}

const OWN_ARMIES = "";
const PLAYERS = [
  { id: "human", name: "A person" },
  { id: "cards", name: "The cards" },
];
const MISSIONS = [
  { id: "", name: "None: a pitched battle" },
  { id: "seize", name: "Seize an objective" },
  { id: "defend", name: "Defend an objective" },
];

interface ForceProps {
  side: Side;
  force: Force;
  hasList: boolean;
  houseRules?: NamedFile;
  onChange: (changes: Partial<Force>) => void;
}

function ForceForm({ side, force, hasList, houseRules, onChange }: ForceProps): JSX.Element {
  const [kept, setKept] = useState<KeptArmy>();
  const take = (army?: KeptArmy): void => {
    setKept(army);
    onChange({ name: army?.name ?? force.name });
  };
  return (
    <fieldset class={`card side-${side}`}>
      <legend class="banner">{side === "a" ? "The first army" : "The second army"}</legend>
      {hasList && <ShelfArmy onChange={take} />}
      {hasList && (
        <TextField
          label="Name"
          required
          maxLength={40}
          value={force.name}
          onChange={(name) => onChange({ name })}
        />
      )}
      {/* It is only hidden, so that what was typed is still there on coming back. */}
      <div hidden={!hasList}>
        <ArmyEntry
          key={kept?.name}
          label="Units"
          initial={kept?.csv}
          houseRules={houseRules}
          onChange={(army) => onChange({ csv: army?.csv ?? null })}
        />
      </div>
      <Radios
        look="segments"
        label="Commander"
        choices={PLAYERS}
        value={force.player}
        onChange={(player) => onChange({ player })}
      />
      {hasList && force.player === "cards" && (
        <Select
          label="Mission"
          choices={MISSIONS}
          value={force.mission}
          onChange={(mission) => onChange({ mission })}
        />
      )}
    </fieldset>
  );
}

async function scenarioOf(forces: Record<Side, Force>, houseRules?: NamedFile): Promise<NamedFile> {
  const listed = SIDES.map((side) => {
    const { name, csv, player, mission } = forces[side];
    if (csv === null) {
      throw new Refusal(`${name}: list its units first.`);
    }
    return { name, csv, mission: player === "cards" ? mission : "" };
  });
  const contents = await engine.call("muster", listed, houseRules);
  for (const army of listed) {
    await keepArmy(army);
  }
  return { name: "your armies", contents };
}

export function NewGame({ tool, catalogue }: { tool: Tool; catalogue: Catalogue }): JSX.Element {
  const [forces, setForces] = useState<Record<Side, Force>>({
    a: { name: "Royalists", csv: null, player: "human", mission: "" },
    b: {
      name: "Parliament",
      csv: null,
      player: tool === "adviser" ? "cards" : "human",
      mission: "",
    },
  });
  const [scenario, setScenario] = useState<string | NamedFile>(OWN_ARMIES);
  const [rules, setRules] = useState(catalogue.rules[0]?.id ?? "");
  const [houseRules, setHouseRules] = useState<NamedFile>();
  const [deck, setDeck] = useState(handedOver.value.deck);
  const [ownDice, setOwnDice] = useState(false);
  const begin = async (): Promise<void> => {
    const setup: Setup = {
      scenario: scenario || (await scenarioOf(forces, houseRules)),
      rules: tool === "umpire" ? rules : undefined,
      houseRules,
      deck,
      players: { a: forces.a.player, b: forces.b.player },
      seed: madeUpSeed(),
      ownDice,
      together: tool === "adviser" && myTable.value.oneLine,
    };
    await beginGame(tool, setup);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void reporting(begin());
  };
  const file = typeof scenario === "string" ? [] : [{ id: scenario.name, name: scenario.name }];
  return (
    <form onSubmit={submit}>
      <div class="card">
        <Select
          label="Armies"
          choices={[{ id: OWN_ARMIES, name: "My own" }, ...file, ...catalogue.scenarios]}
          value={typeof scenario === "string" ? scenario : scenario.name}
          onChange={setScenario}
        />
        {tool === "umpire" && (
          <Radios
            look="list"
            label="Rules"
            choices={catalogue.rules}
            value={rules}
            onChange={setRules}
          />
        )}
        <HouseChoice onChange={setHouseRules} />
      </div>
      {SIDES.map((side) => (
        <ForceForm
          key={side}
          side={side}
          force={forces[side]}
          hasList={scenario === OWN_ARMIES}
          houseRules={houseRules}
          onChange={(changes) =>
            setForces((before) => ({ ...before, [side]: { ...before[side], ...changes } }))
          }
        />
      ))}
      <div class="card">
        <Check checked={ownDice} onChange={setOwnDice}>
          I roll the dice and draw the cards myself
        </Check>
        <Check checked={myTable.value.oneLine} onChange={(oneLine) => myTable.change({ oneLine })}>
          Give the cards’ lines one at a time, for rules that go unit by unit
        </Check>
        <div class="row">
          <OpenFile label="Use my own scenario" onOpen={setScenario} />
          <OpenFile label={deck ? `Deck: ${deck.name}` : "Use my own deck"} onOpen={setDeck} />
        </div>
      </div>
      <button type="submit" class="primary large">
        Begin
      </button>
    </form>
  );
}

/** Choosing a sheet, looking it over, and printing it. */
import { useState } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import { ArmyEntry, type ReadArmy } from "../armies/ArmyEntry";
import { engine } from "../engine/client";
import type { Job, SheetKind } from "../engine/paperwork";
import type { Catalogue } from "../engine/service";
import type { NamedFile, Option } from "../engine/types";
import { preferences } from "../storage/preferences";
import { useAnswer } from "../ui/useAnswer";
import { Pages } from "./Pages";
import { type Choices, OWN_ARMY, OWN_FILE, SheetForm } from "./SheetForm";
import "./print.css";

interface Props {
  houseRules?: NamedFile;
  deck?: NamedFile;
  /** The text of an army list, for rosters and labels. */
  army?: string;
  /** What lengths are multiplied by, under a rule set, or under "" for the cards, which suit any. */
  scaleFor: (rules: string, options: Option[]) => number;
}

function firstChoices(props: Props, catalogue: Catalogue, kind: SheetKind): Choices {
  return {
    kind,
    subject: props.army ? OWN_ARMY : (catalogue.scenarios[0]?.id ?? ""),
    rules: "",
    paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
    seed: 1,
    deck: props.deck,
  };
}

type Stock = { catalogue: Catalogue; kinds: SheetKind[]; first: SheetKind };

/** What is wrong with a file is said when it is typeset. */
async function usualRules(
  { catalogue, houseRules }: Props & Stock,
  { subject, file }: Choices,
): Promise<string | undefined> {
  if (subject !== OWN_FILE || !file) {
    return catalogue.scenarios.find(({ id }) => id === subject)?.rules;
  }
  const sketch = await engine
    .call("sketch", { scenario: file, houseRules, seed: 1 })
    .catch(() => null);
  return sketch?.field.rules.id;
}

/** Null while an army is wanted and there is none. */
async function jobFor(
  props: Props & Stock,
  choices: Choices,
  army: ReadArmy | null,
): Promise<Job | null> {
  const { kind, subject, file, rules, paper, seed, deck } = choices;
  if (subject === OWN_ARMY && !army && kind.needs === "armies") {
    return null;
  }
  const inForce =
    rules || (await usualRules(props, choices)) || (props.catalogue.rules[0]?.id ?? "");
  const list = { name: "Your army", contents: army?.csv ?? "1 infantry" };
  return {
    what: kind.id,
    scenario: subject === OWN_ARMY ? list : (subject === OWN_FILE && file) || subject,
    rules: rules || undefined,
    houseRules: props.houseRules,
    centimetres: preferences.value.centimetres,
    scale: props.scaleFor(kind.id === "cards" ? "" : inForce, props.catalogue.options),
    paper,
    seed,
    deck,
  };
}

function Workroom(props: Props & Stock): JSX.Element {
  const { catalogue, kinds, houseRules } = props;
  const [choices, setChoices] = useState(firstChoices(props, catalogue, props.first));
  const [army, setArmy] = useState<ReadArmy | null>(null);
  const change = (changes: Partial<Choices>): void =>
    setChoices((before) => ({ ...before, ...changes }));
  const { result, problem } = useAnswer(async () => {
    const job = await jobFor(props, choices, army);
    return job && { paper: job.paper, pages: await engine.call("sheets", job) };
  }, [choices, army, houseRules?.contents]);
  const sheets = problem ? null : result;
  const count = sheets?.pages.length;
  return (
    <>
      <div class="print-form">
        <SheetForm catalogue={catalogue} kinds={kinds} choices={choices} onChange={change} />
        <div hidden={choices.subject !== OWN_ARMY || choices.kind.needs !== "armies"}>
          <ArmyEntry label="Army" initial={props.army} houseRules={houseRules} onChange={setArmy} />
        </div>
        <p class="refusal" role="status">
          {problem}
        </p>
        <button type="button" class="primary" disabled={!sheets} onClick={() => print()}>
          Print{count && ` ${count} ${count === 1 ? "page" : "pages"}`}
        </button>
        <p class="aside">Print at actual size. For a file, choose “Save as PDF” as the printer.</p>
      </div>
      {sheets && <Pages {...sheets} />}
    </>
  );
}

export function PrintScreen(props: Props): JSX.Element {
  const { result, problem } = useAnswer(
    () => Promise.all([engine.call("catalogue"), engine.call("sheetKinds")]),
    [],
  );
  const [catalogue, kinds = []] = result ?? [];
  return (
    <section class="print" aria-label="Print">
      {problem && <p class="refusal">{problem}</p>}
      {catalogue && kinds[0] && (
        <Workroom {...props} catalogue={catalogue} kinds={kinds} first={kinds[0]} />
      )}
    </section>
  );
}

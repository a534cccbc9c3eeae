/** T14: every number in the rules, as a form that is made from the library's list of options. */
import { useState } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import { engine } from "../engine/client";
import type { Option } from "../engine/types";
import { findRule } from "../rules/RuleBook";
import { offerFile } from "../storage/files";
import { Dialog } from "../ui/Dialog";
import { Radios, TextField } from "../ui/fields";
import { explain } from "../ui/trouble";
import { capitalised } from "../ui/words";
import { asFile, forgetHouseRules, type HouseRules, keepHouseRules, withOption } from "./house";
import type { Planning } from "./Muster";
import { OptionField } from "./OptionField";
import { isTroopOption, TroopTable } from "./TroopTable";

export interface Editing {
  /** The rule set whose options are shown, and those options. */
  rules: string;
  options: Option[];
  house: HouseRules;
  onEdit: (house: HouseRules) => void;
}

function Numbers({ rules, options, house, onEdit }: Editing): JSX.Element {
  const titleOf = ({ rule }: Option): string =>
    findRule(rule)?.section?.title ?? "The decision cards";
  const values = house.options?.[rules];
  const plain = options.filter((option) => !isTroopOption(option));
  return (
    <>
      {[...new Set(plain.map(titleOf))].map((title) => (
        <fieldset key={title} class="options">
          <legend>{title}</legend>
          {plain
            .filter((option) => titleOf(option) === title)
            .map((option) => (
              <div key={option.id}>
                <span>
                  {capitalised(option.description)}{" "}
                  <small>
                    {option.origin === "author" ? "The author’s value" : "Our value"} is{" "}
                    {String(option.default)
                      .replace(/(\.\d\d)\d+/, "$1")
                      .replaceAll("_", " ")}
                    {option.type === "length" && '"'}
                  </small>
                </span>
                <OptionField
                  option={option}
                  label={option.description}
                  value={values?.[option.id]}
                  onChange={(value) => onEdit(withOption(house, option, value))}
                />
              </div>
            ))}
        </fieldset>
      ))}
    </>
  );
}

const PARTS = [
  { id: "numbers", name: "The numbers" },
  { id: "troops", name: "Troop types" },
] as const;

type Props = Planning & { rules: string; original: HouseRules; onClose: () => void };

export function HouseRulesForm({
  catalogue,
  onChange,
  original,
  onClose,
  ...props
}: Props): JSX.Element {
  const [house, setHouse] = useState(original);
  const [rules, setRules] = useState(props.rules);
  const [part, setPart] = useState<(typeof PARTS)[number]["id"]>("numbers");
  const [problem, setProblem] = useState("");
  const editing = {
    rules,
    house,
    onEdit: setHouse,
    options: catalogue.options.filter((each) => each.rules === rules),
  };
  const keep = async (): Promise<void> => {
    await engine.call("check", asFile(house));
    if (await keepHouseRules(house, original.name)) {
      onChange({ house });
      onClose();
    }
  };
  const forget = async (): Promise<void> => {
    if (confirm(`Throw away ${original.name}? They cannot be brought back.`)) {
      await forgetHouseRules(original.name);
      onChange({ house: undefined });
      onClose();
    }
  };
  const abandon = (): void => {
    if (house === original || confirm("Close without keeping these changes?")) {
      onClose();
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    keep().catch((error) => setProblem(explain(error)));
  };
  return (
    <Dialog title="House rules" kind="wide" onClose={abandon}>
      <form onSubmit={submit}>
        <div class="row">
          <TextField
            label="Name"
            required
            value={house.name}
            onChange={(name) => setHouse({ ...house, name })}
          />
          <Radios
            look="segments"
            label="Under the rules"
            choices={catalogue.rules.map(({ id, name }) => ({ id, name }))}
            value={rules}
            onChange={setRules}
          />
          <Radios look="segments" label="Change" choices={PARTS} value={part} onChange={setPart} />
        </div>
        {part === "numbers" ? (
          <Numbers key={rules} {...editing} />
        ) : (
          <TroopTable key={rules} {...editing} />
        )}
        <footer>
          <p class="refusal" role="status">
            {problem}
          </p>
          {original.name && (
            <button type="button" onClick={forget}>
              Throw away
            </button>
          )}
          <button
            type="button"
            onClick={() => offerFile(asFile(house).name, "json", asFile(house).contents)}
          >
            Save as a file
          </button>
          <button type="submit" class="primary">
            Keep and use
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

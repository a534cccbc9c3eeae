/** The order bar for short questions: yes or no, one of a few, a roll, a card. */
import { useState } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import type { Playing } from "../battle/context";
import { engine } from "../engine/client";
import type { Order, Question } from "../engine/types";
import { RuleLink } from "../rules/Cited";
import { useAnswer } from "../ui/useAnswer";
import { capitalised } from "../ui/words";
import { Bar } from "./Bar";
import { Odds } from "./Odds";

type Asked = Playing & { question: Question };

export function Prompt({ question }: { question: Question }): JSX.Element {
  return (
    <>
      {capitalised(question.prompt)} {question.rule && <RuleLink cite={question.rule} />}
    </>
  );
}

/** A button for each way of saying yes. */
function Assent({ battle, order, name }: Playing & { order: Order; name: string }): JSX.Element {
  const ways = useAnswer(() => engine.call("ways", order), [battle.present.value]).result ?? [];
  return (
    <>
      {ways.map((way) => (
        <span key={way.label} class="way">
          <button
            type="button"
            class="primary"
            onClick={() => battle.order({ ...order, by_card: way.by_card })}
          >
            {way.label ? `${name}: ${way.label}` : name}
          </button>
          <Odds odds={way.odds} />
        </span>
      ))}
    </>
  );
}

export function Picking({ question, ...playing }: Asked): JSX.Element {
  const { battle } = playing;
  const { units = [], orders = [], other } = question;
  const ending = (
    <>
      <button type="button" onClick={() => battle.order({ order: "done" })}>
        No
      </button>
      <button type="button" onClick={() => battle.order({ order: "delegate" })}>
        Let the cards finish this phase
      </button>
    </>
  );
  return (
    <Bar battle={battle} heading={<Prompt question={question} />} ending={ending}>
      {units.map((id) => (
        <Assent
          key={id}
          {...playing}
          order={{ order: orders[0] ?? "pick", units: [id], target: other ?? undefined }}
          name={units.length > 1 ? capitalised(battle.unit(id)?.name ?? id) : "Yes"}
        />
      ))}
    </Bar>
  );
}

/** For players who roll their own dice and draw their own cards. */
export function Typing({ battle, question }: Asked): JSX.Element {
  const [typed, setTyped] = useState("");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await battle.answer(typed)) {
      setTyped("");
    }
  };
  const auto = (
    <button type="button" onClick={() => battle.answer("auto")}>
      {question.kind === "roll" ? "Roll it for me" : "Draw it for me"}
    </button>
  );
  return (
    <Bar battle={battle} heading={<Prompt question={question} />} ending={auto}>
      <form class="row" onSubmit={submit}>
        <label class="field">
          {question.kind === "roll" ? "I rolled" : "I drew"}
          <input value={typed} required onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <button type="submit" class="primary">
          Enter
        </button>
      </form>
    </Bar>
  );
}

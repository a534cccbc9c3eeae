import { useEffect } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import { BattleScreen } from "./battle/BattleScreen";
import { followAddress, screen } from "./navigation";
import { PrintScreen } from "./print/PrintScreen";
import { RuleBook } from "./rules/RuleBook";
import { StartScreen } from "./start/StartScreen";
import { Alerts } from "./ui/Alerts";

export function App(): JSX.Element {
  useEffect(followAddress, []);
  const shown = screen.value;
  return (
    <>
      <Alerts battle={shown.name === "battle" ? shown.battle : null} />
      {shown.name === "start" && <StartScreen />}
      {shown.name === "battle" && <BattleScreen key={shown.battle.id} battle={shown.battle} />}
      {shown.name === "print" && <PrintScreen />}
      <RuleBook />
    </>
  );
}

/** The printed sheets, for the player's own table, house rules and armies. */
import { useState } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import type { NamedFile } from "../engine/types";
import { PrintScreen } from "../print/PrintScreen";
import { handedOver } from "../start/plan";
import { Header } from "./Header";
import { HouseChoice, ShelfArmy } from "./kept";
import type { KeptArmy } from "./shelf";
import { scaleFor } from "./table";

export function Printery(): JSX.Element {
  const [houseRules, setHouseRules] = useState<NamedFile>();
  const [army, setArmy] = useState<KeptArmy>();
  return (
    <div class="figures wide">
      <Header back="#figures">
        <h1>Sheets for the table</h1>
      </Header>
      <main>
        <div class="row">
          <HouseChoice onChange={setHouseRules} />
          <ShelfArmy onChange={setArmy} />
        </div>
        <PrintScreen
          key={army?.name}
          army={army?.csv}
          houseRules={houseRules}
          deck={handedOver.value.deck}
          scaleFor={scaleFor}
        />
      </main>
    </div>
  );
}

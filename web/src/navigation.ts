/** Which screen is up. The address names it, so that reloading and going back both work. */
import { signal } from "@preact/signals";
import { Battle } from "./battle/battle";
import { preferences } from "./storage/preferences";
import { takeFromShelf } from "./storage/shelf";
import { reporting } from "./ui/trouble";

type Screen =
  { name: "loading" } | { name: "start" } | { name: "print" } | { name: "battle"; battle: Battle };

export const screen = signal<Screen>({ name: "loading" });

function show(next: Screen): void {
  const before = screen.value;
  if (before.name === "battle") {
    before.battle.close();
  }
  screen.value = next;
  scrollTo(0, 0);
}

export function showBattle(battle: Battle): void {
  show({ name: "battle", battle });
  location.hash = `battle/${battle.id}`;
}

async function showAddressed(): Promise<void> {
  await preferences.loaded;
  const id = location.hash.match(/^#battle\/(.+)/)?.[1];
  const shown = screen.value;
  if (shown.name === "battle" && shown.battle.id === id) {
    return;
  }
  if (location.hash === "#print") {
    return show({ name: "print" });
  }
  show({ name: "loading" });
  const kept = id ? await takeFromShelf(id) : null;
  const battle = kept && (await reporting(Battle.resume(kept.file, kept.label)));
  if (battle) {
    show({ name: "battle", battle });
  } else {
    history.replaceState(null, "", "#");
    show({ name: "start" });
  }
}

export function followAddress(): void {
  addEventListener("hashchange", showAddressed);
  void showAddressed();
}

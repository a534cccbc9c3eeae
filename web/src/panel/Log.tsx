import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import type { Battle } from "../battle/battle";
import type { BattleEvent } from "../engine/types";
import { Cited } from "../rules/Cited";
import { eventsSoFar } from "./moment";

const PAGE = 120;
/** A reader who is within this many pixels of the end is taken to be following it. */
const FOLLOWING = 60;

function isEmptyPhase(event: BattleEvent, next: BattleEvent | undefined): boolean {
  return event.event === "phase" && (next?.event === "phase" || next?.event === "turn");
}

export function Log({ battle }: { battle: Battle }): JSX.Element {
  const list = useRef<HTMLElement>(null);
  const isFollowing = useRef(true);
  const [most, setMost] = useState(PAGE);
  const entries = eventsSoFar(battle)
    .map((event, number) => ({ event, number }))
    .filter(({ event }) => battle.maySee(event))
    .filter(({ event }, i, all) => !isEmptyPhase(event, all[i + 1]?.event));
  useLayoutEffect(() => {
    if (isFollowing.current) {
      list.current?.scrollTo(0, list.current.scrollHeight);
    }
  });
  const notePlace = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void => {
    isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOWING;
  };
  return (
    <section
      ref={list}
      class="log scrolling"
      aria-label="The log"
      tabIndex={0}
      onScroll={(e) => notePlace(e.currentTarget)}
    >
      {entries.length > most && (
        <button type="button" onClick={() => setMost(most + 4 * PAGE)}>
          Earlier
        </button>
      )}
      <ol>
        {entries.slice(-most).map(({ event, number }) => (
          <li
            key={number}
            data-event={event.event}
            data-side={event.side ?? battle.unit(event.unit)?.side}
          >
            <Cited text={event.text} />
          </li>
        ))}
      </ol>
    </section>
  );
}

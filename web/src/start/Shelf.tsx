import { useState } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import { offerFile } from "../storage/files";
import { type Label, listShelf, removeFromShelf, takeFromShelf } from "../storage/shelf";
import { IconButton } from "../ui/Icon";
import { useAnswer } from "../ui/useAnswer";
import { WHEN } from "../ui/words";

const FEW = 3;

async function download({ id, name }: Label): Promise<void> {
  offerFile(name, "json", String((await takeFromShelf(id))?.file.contents));
}

/** The battles that this browser has kept, the latest first. */
export function Shelf(): JSX.Element | null {
  const [removed, setRemoved] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const labels = useAnswer(listShelf, [removed]).result ?? [];
  const remove = async ({ id, name, progress }: Label): Promise<void> => {
    if (confirm(`Throw away ${name} (${progress})? It cannot be brought back.`)) {
      await removeFromShelf(id);
      setRemoved(removed + 1);
    }
  };
  return labels.length === 0 ? null : (
    <section class="shelf" aria-labelledby="shelf">
      <h2 id="shelf">Your battles</h2>
      <ul>
        {labels.slice(0, showsAll ? undefined : FEW).map((label) => (
          <li key={label.id}>
            <a href={`#battle/${label.id}`}>
              <b>{label.name}</b>, {label.progress} <small>{WHEN.format(label.savedAt)}</small>
            </a>
            <IconButton
              icon="download"
              label={`Save ${label.name} as a file`}
              onClick={() => download(label)}
            />
            <IconButton
              icon="close"
              label={`Throw away ${label.name}`}
              onClick={() => remove(label)}
            />
          </li>
        ))}
      </ul>
      {!showsAll && labels.length > FEW && (
        <button type="button" onClick={() => setShowsAll(true)}>
          Show all {labels.length}
        </button>
      )}
    </section>
  );
}

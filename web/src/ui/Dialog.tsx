import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { JSX } from "preact/jsx-runtime";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  kind?: "wide" | "curtain";
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. It gives the focus back afterwards. */
export function Dialog({ title, kind, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => {
      requestAnimationFrame(() => document.activeElement === document.body && opener?.focus());
    };
  }, []);
  // Escape closes it, but whether it stays closed is for the owner to say.
  const ask = (): void => {
    dialog.current?.showModal();
    onClose();
  };
  return (
    <dialog ref={dialog} class={kind} aria-labelledby={heading} onClose={ask}>
      <header>
        <h2 id={heading}>{title}</h2>
        {kind !== "curtain" && <IconButton icon="close" label="Close" onClick={onClose} />}
      </header>
      <div class="sheet">{children}</div>
    </dialog>
  );
}

/** The battles that this browser keeps. Each is an ordinary save, and a label. */
import type { Company } from "../battle/company";
import type { NamedFile, Side } from "../engine/types";
import { erase, read, readAll, write } from "./store";

/** What the page knows of a battle that its save does not. */
export interface Label {
  id: string;
  name: string;
  progress: string;
  savedAt: number;
  from: Side;
  company: Company;
  guided: boolean;
}

export function putOnShelf(label: Label, save: string): Promise<void> {
  return write({ [`label:${label.id}`]: label, [`save:${label.id}`]: save });
}

export async function takeFromShelf(id: string): Promise<{ label: Label; file: NamedFile } | null> {
  const [label, contents] = await Promise.all([
    read<Label>(`label:${id}`),
    read<string>(`save:${id}`),
  ]);
  return label && contents ? { label, file: { name: label.name, contents } } : null;
}

export async function listShelf(): Promise<Label[]> {
  return (await readAll<Label>("label:")).sort((one, other) => other.savedAt - one.savedAt);
}

export function removeFromShelf(id: string): Promise<void> {
  return erase(`label:${id}`, `save:${id}`);
}

/** The browser's storage. What it will not take is still held until the tab closes. */
import { type Signal, signal } from "@preact/signals";
import { delMany, get, keys, setMany } from "idb-keyval";

export const storageTrouble = signal<"full" | "blocked" | null>(null);

const unwritten = new Map<string, unknown>();

async function guarded<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    storageTrouble.value = isFull ? "full" : "blocked";
    return undefined;
  }
}

export function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

export async function read<Kept>(key: string): Promise<Kept | undefined> {
  return (unwritten.get(key) as Kept | undefined) ?? guarded(() => get<Kept>(key));
}

export async function readAll<Kept>(prefix: string): Promise<Kept[]> {
  const stored = (await guarded(() => keys<string>())) ?? [];
  const wanted = [...new Set([...stored, ...unwritten.keys()])].filter((key) =>
    key.startsWith(prefix),
  );
  const values = await Promise.all(wanted.map((key) => read<Kept>(key)));
  return values.filter((value) => value !== undefined);
}

/** Writes all of the entries or none, and with them whatever could not be written before. */
export async function write(entries: Record<string, unknown>): Promise<void> {
  for (const [key, value] of Object.entries(entries)) {
    unwritten.set(key, value);
  }
  const batch = [...unwritten];
  await guarded(async () => {
    await setMany(batch);
    for (const [key, value] of batch) {
      if (unwritten.get(key) === value) {
        unwritten.delete(key);
      }
    }
    storageTrouble.value = null;
  });
}

export async function erase(...names: string[]): Promise<void> {
  for (const name of names) {
    unwritten.delete(name);
  }
  await guarded(() => delMany(names));
}

/** A record that is read once, and written whenever it is changed. */
export class Remembered<Kept extends object> {
  readonly loaded: Promise<void>;
  private readonly held: Signal<Kept>;

  constructor(
    private readonly key: string,
    standard: Kept,
  ) {
    this.held = signal(standard);
    this.loaded = read<Kept>(key).then((kept) => {
      this.held.value = { ...standard, ...kept };
    });
  }

  get value(): Kept {
    return this.held.value;
  }

  change(changes: Partial<Kept>): void {
    this.held.value = { ...this.held.value, ...changes };
    void write({ [this.key]: this.held.value });
  }
}

addEventListener("beforeunload", (event) => {
  if (storageTrouble.value && unwritten.size > 0) {
    event.preventDefault();
  }
});

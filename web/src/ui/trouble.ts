/** What went wrong, for the bar at the top of the page. */
import { signal } from "@preact/signals";
import { Refusal } from "../engine/library";

export const trouble = signal<string | null>(null);

export function explain(error: unknown): string {
  return error instanceof Refusal
    ? error.message
    : `Pikestaff has gone wrong (${String(error)}). Reload the page to go on from the last answer.`;
}

/** The result of some work; or null, with the reason on show. */
export async function reporting<Result>(work: Promise<Result>): Promise<Result | null> {
  try {
    const result = await work;
    trouble.value = null;
    return result;
  } catch (error) {
    trouble.value = explain(error);
    return null;
  }
}

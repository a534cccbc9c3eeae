/** The command line, built natively, which the page must agree with. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { BattleEvent, Listed } from "../src/engine/types";

export function built(path: string): string {
  return fileURLToPath(new URL(`../../build/${path}`, import.meta.url));
}

export function command(...words: string[]): string {
  const options = { encoding: "utf8", input: "", stdio: "pipe", maxBuffer: 1 << 26 } as const;
  return execFileSync(built("pikestaff"), words, options);
}

export function eventsOf(...words: string[]): BattleEvent[] {
  const lines = command(...words, "--format", "json")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

export const RULE_SETS: Listed[] = JSON.parse(command("list", "rules", "--format", "json"));

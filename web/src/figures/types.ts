/** The JSON of a battle with figures. docs/real-table.md describes it. */
import type { Side } from "../engine/types";

export type Tool = "adviser" | "umpire";

export interface Naming {
  unit: string;
  cover: boolean;
}

export type Answer =
  | { say: string }
  | { value: number }
  | { named: Naming[] }
  | { verb: string; unit: string; target?: string };

export interface Offer {
  verb: string;
  label: string;
  /** Null for an order that needs none. */
  targets: string[] | null;
  /** The target of a shot that would be repeated. */
  before: string | null;
}

export interface Orderable {
  unit: string;
  offers: Offer[];
  /** Its move counts toward the cards' limit. */
  counts: boolean;
  moved: boolean;
}

export interface Asking {
  prompt: string;
  rule: string | null;
  side: Side;
  replies: { label: string; answer: Answer }[];
  dice?: { count: number; sides: number };
  naming?: { many: boolean; units: string[]; chosen: Naming[] };
  orders?: Orderable[];
}

export interface Line {
  id: string;
  title: string;
  text: string;
}

export interface Counsel {
  name: string;
  posts: { unit: string; zone: string; line: string }[];
  moving: { reasons: string[]; limit: number; used: number; lines: Line[] } | null;
  shooting: { rule: string; lines: Line[] } | null;
}

export interface Desk {
  tool: Tool | "screen";
  name: string;
  rules: string;
  own_dice: boolean;
  asking: Asking | null;
  sides: Record<Side, Counsel>;
  notes: { turn: number; text: string }[];
}

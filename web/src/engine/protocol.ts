/** The messages between the page and its worker: a method of the Service, and what came of it. */
import type { Service } from "./service";

export type Method = keyof Service;

export interface Request {
  id: number;
  method: Method;
  parameters: unknown[];
}

export type Reply = { id: number } & ({ result: unknown } | { error: string; refused: boolean });

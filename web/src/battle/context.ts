import type { Battle } from "./battle";
import type { Orders } from "./orders";

/** What most parts of the battle screen are given. */
export interface Playing {
  battle: Battle;
  orders: Orders;
}

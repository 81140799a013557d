import type { Random } from "../puzzle/glossary";
import { type Prices, pricesOf } from "./prices";
import { Screen } from "./screen";
import type { Meter, Task } from "./task";

/** What all attempts at one task share. */
export interface Search {
  task: Task;
  prices: Prices;
  screen: Screen;
  random: Random;
  meter: Meter;
}

export function startSearch(task: Task, random: Random): Search {
  const meter = { spent: 0 };
  return { task, prices: pricesOf(task), screen: new Screen(task, meter), random, meter };
}

import type { Random } from "../puzzle/glossary";
import { type Prices, pricesOf } from "./prices";
import { Screen } from "./screen";
import { lettersIn, type Meter, type Task } from "./task";
import { type Style, styleFor } from "./tuning";

/** What all attempts at one task share. */
export interface Search {
  task: Task;
  prices: Prices;
  style: Style;
  screen: Screen;
  random: Random;
  meter: Meter;
}

export function startSearch(task: Task, random: Random): Search {
  const meter = { spent: 0 };
  const style = styleFor(lettersIn(task.words), task.words.length);
  return { task, prices: pricesOf(task), style, screen: new Screen(task, meter), random, meter };
}

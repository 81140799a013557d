import type { Position } from "../../puzzle/glossary";
import { byId, create } from "../elements";
import { type Board, overhang } from "./board";

interface ClueBar {
  show(name: string, text: string): void;
  /** Scrolls until this square lies between the bar and a phone's keyboard. */
  bringIntoView(at: Position): void;
}

interface Script {
  lang: string;
  rtl: boolean;
}

/**
 * The bar that keeps the current clue in view. It is as tall as its longest text needs, so that the grid under it
 * never moves between two taps.
 */
export function clueBar(board: Board, texts: string[], { lang, rtl }: Script): ClueBar {
  const [bar, clueWindow] = [byId("clue-bar"), byId("clue-window")];
  const write = (id: string, name: string, text: string): void =>
    byId(id).replaceChildren(create("b", { dir: "ltr" }, name), " ", create("bdi", { lang }, text));
  const longest = texts.reduce((most, text) => (text.length > most.length ? text : most), "");
  write("longest-clue", "000 Across", longest);
  bar.dir = rtl ? "rtl" : "ltr";

  // A phone's keyboard slides the visible part of the page away from the top that `position: sticky` knows.
  for (const change of ["scroll", "resize"]) {
    visualViewport?.addEventListener(change, () => bar.style.setProperty("top", `${visualViewport?.offsetTop}px`));
  }

  let shownName = "";
  return {
    show(name: string, text: string): void {
      write("current-clue", name, text);
      if (name !== shownName) clueWindow.scrollTop = 0;
      shownName = name;
      if (clueWindow.scrollHeight > clueWindow.clientHeight) clueWindow.tabIndex = 0;
      else clueWindow.removeAttribute("tabindex");
    },
    bringIntoView(at: Position): void {
      board.panTo(at);
      const { top, bottom, height } = board.cell(at).getBoundingClientRect();
      const { offsetTop = 0, height: seen = innerHeight } = visualViewport ?? {};
      const margin = height / 2;
      scrollBy(0, overhang(top - margin, bottom + margin, offsetTop + bar.offsetHeight, offsetTop + seen));
    },
  };
}

/** The worksheet and the key as pages of the drawing model. Each has a header, a grid and a list. */
import type { Letters, Paper, Print, Puzzle, RenderOptions, Result } from "../puzzle/glossary";
import { BLACK, type Drawing, moved, type Shape } from "./drawing";
import { type Measure, textAt } from "./paragraph";
import { qrCode } from "./qr-code";
import { sheetBody } from "./sheet-body";
import { sheetHeader, sheetTitle } from "./sheet-header";
import { textWidth } from "./text-width";

interface Typography {
  /** A grid whose type is smaller than this says so at the foot of its page. */
  leastSize: number;
  size: number;
  smallSize: number;
  titleSizes: number[];
  /** Largest first. */
  listSizes: number[];
}

const TYPOGRAPHY: Record<Print, Typography> = {
  normal: { leastSize: 5, size: 11, smallSize: 9, titleSizes: [24, 19, 15], listSizes: [13, 12, 11, 10, 9] },
  large: { leastSize: 18, size: 18, smallSize: 18, titleSizes: [28, 23, 20], listSizes: [18] },
};

const PAPER_SIZES: Record<Paper, { width: number; height: number }> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

const MARGIN = 40;

interface Part {
  puzzle: Puzzle;
  answers: boolean;
  letters: Letters;
  typography: Typography;
  code: Drawing | null;
  measure: Measure;
  /** The height of a page, less its margins and its footer. */
  room: number;
}

function smallTypeNotice({ shapes }: Drawing, leastSize: number): string | null {
  const smallest = shapes.reduce(
    (least, shape) => (shape.kind === "text" ? Math.min(least, shape.size) : least),
    leastSize,
  );
  if (smallest > leastSize - 0.005) return null;
  return `The grid cannot fit at ${leastSize} pt: its type goes down to ${Math.floor(smallest * 10) / 10} pt.`;
}

/** Names the puzzle where there is room, for a page that strays from the rest. */
function folio({ puzzle, answers, typography, measure }: Part, page: number, pages: number): string {
  const short = `${answers ? "Answer key, page" : "Page"} ${page} of ${pages}`;
  const long = `${short} · ${sheetTitle(puzzle)}`;
  return page > 1 && textWidth(long) * typography.smallSize <= measure.width ? long : short;
}

function partPages(part: Part): Shape[][] {
  const { puzzle, answers, letters, code, measure, room } = part;
  const { leastSize, size, smallSize, titleSizes, listSizes } = part.typography;
  const header = sheetHeader(puzzle, { answers, size, titleSizes, captionSize: smallSize, code }, measure);
  const style = { answers, letters, leastSize, inks: [BLACK] };
  const { grid, pages } = sheetBody(puzzle, style, {
    measure,
    above: header.height,
    room,
    listSizes,
    flowingSize: size,
  });
  const notice = smallTypeNotice(grid, leastSize);
  return pages.map((body, index) => {
    const shapes = index === 0 ? [...header.shapes, ...body] : body;
    const footer = (index === 0 && notice) || (pages.length > 1 && folio(part, index + 1, pages.length));
    if (!footer) return shapes;
    return [...shapes, ...moved([textAt(footer, { size: smallSize }, measure, 0)], 0, room + 4)];
  });
}

/** The worksheet's pages, the key's, or both. */
export function sheetPages(result: Result, options: RenderOptions): Drawing[] {
  const { view = "puzzle", paper = "a4", print = "normal", letters = "upper", baseUrl } = options;
  const { width, height } = PAPER_SIZES[paper];
  const typography = TYPOGRAPHY[print];
  const measure = { width: width - 2 * MARGIN, rtl: result.rtl };
  const room = height - 2 * MARGIN - typography.smallSize;
  const address = baseUrl && result.links.puzzle && baseUrl.replace(/\/$/, "") + result.links.puzzle;
  return { puzzle: [false], solution: [true], both: [false, true] }[view]
    .flatMap((answers) => {
      const code = address && !answers ? qrCode(address) : null;
      return partPages({ puzzle: result, answers, letters, typography, code, measure, room });
    })
    .map((shapes) => ({ width, height, shapes: moved(shapes, MARGIN, MARGIN) }));
}

/**
 * Lays out the worksheet and the key as pages of the drawing model. Each is a header, a grid and a list. The grid
 * gives up room to keep its list on the same page, but only down to a comfortable size; past that it takes all the
 * room there is, and the list flows on.
 */
import type { Letters, Paper, Print, Puzzle, RenderOptions, Result } from "../puzzle/glossary";
import { type Block, balancedHeight, flowColumns } from "./column-flow";
import { BLACK, type Drawing, moved, type Shape } from "./drawing";
import { type GridStyle, gridDrawing, gridExtent, leastCell } from "./grid-drawing";
import { heightOf, LINE_HEIGHT, type Measure, type Row, stacked, textAt } from "./paragraph";
import { qrCode } from "./qr-code";
import { sheetHeader } from "./sheet-header";
import { type SheetList, sheetList } from "./sheet-list";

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
const GRID_GAP = 14;
const COLUMN_GAP = 1.5;
const MAX_COLUMNS = 6;
const MAX_CELL = 56;
/** The list's type shrinks to keep cells of the first size; the list leaves the page to keep the second. */
const ROOMY_CELL = 28;
const COMFORTABLE_CELL = { wordsearch: 15, crossword: 19, key: 14 };
/** For a list that runs over several pages anyway. */
const FLOWING_SIZE = 11;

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

interface SetList {
  blocks: Block[];
  count: number;
  columnWidth: number;
  /** When it all stands on one page. */
  columns: Row[][];
  height: number;
}

function setList(list: SheetList, size: number, { width, rtl }: Measure): SetList {
  const between = COLUMN_GAP * size;
  const most = Math.max(1, Math.min(MAX_COLUMNS, Math.floor((width + between) / (list.wanted * size + between))));
  const inColumns = (count: number) => {
    const columnWidth = (width + between) / count - between;
    const sections = list.sections(size, { width: columnWidth, rtl });
    return { sections, blocks: sections.flat(), count, columnWidth };
  };
  const flowed = inColumns(most);
  const level = balancedHeight(flowed.blocks, most);
  // Across beside Down reads best, and is worth a few lines.
  if (flowed.sections.length === 2 && most >= 2) {
    const paired = inColumns(2);
    const columns = paired.sections.map((blocks) => blocks.flat());
    const height = Math.max(...columns.map(heightOf));
    if (height <= level + 3 * LINE_HEIGHT * size) return { ...paired, columns, height };
  }
  return { ...flowed, columns: flowColumns(flowed.blocks, most, level, level)[0], height: level };
}

function columnShapes(
  columns: Row[][],
  { count, columnWidth }: SetList,
  { width, rtl }: Measure,
  top: number,
): Shape[] {
  const stride = count === 1 ? 0 : (width - columnWidth) / (count - 1);
  return columns.flatMap((rows, index) => moved(stacked(rows).shapes, stride * (rtl ? count - 1 - index : index), top));
}

/** The size of a cell and the setting of the list, for a page with `room` below its header. */
function share({ puzzle, answers, typography, measure }: Part, style: GridStyle, room: number): [number, SetList] {
  const { across, down } = gridExtent(puzzle, answers);
  const cellBeside = (height: number): number => Math.min(MAX_CELL, measure.width / across, (room - height) / down);
  const largest = cellBeside(0);
  const list = sheetList(puzzle, answers);
  const least = Math.min(largest, Math.max(COMFORTABLE_CELL[answers ? "key" : puzzle.kind], leastCell(puzzle, style)));
  const roomy = Math.max(least, Math.min(largest, ROOMY_CELL));
  for (const size of typography.listSizes) {
    const set = setList(list, size, measure);
    const cell = cellBeside(set.height + GRID_GAP);
    if (cell >= (size === typography.listSizes.at(-1) ? least : roomy)) return [cell, set];
  }
  return [largest, setList(list, Math.max(FLOWING_SIZE, typography.size), measure)];
}

function smallTypeNotice({ shapes }: Drawing, leastSize: number): string | null {
  const smallest = shapes.reduce(
    (least, shape) => (shape.kind === "text" ? Math.min(least, shape.size) : least),
    leastSize,
  );
  if (smallest > leastSize - 0.005) return null;
  return `The grid cannot fit at ${leastSize} pt: its type goes down to ${Math.floor(smallest * 10) / 10} pt.`;
}

function partPages(part: Part): Shape[][] {
  const { puzzle, answers, letters, code, measure, room } = part;
  const { leastSize, size, smallSize, titleSizes } = part.typography;
  const header = sheetHeader(puzzle, { answers, size, titleSizes, captionSize: smallSize, code }, measure);
  const gridTop = header.height + GRID_GAP;
  const style = { answers, letters, leastSize, inks: [BLACK] };
  const [cell, list] = share(part, style, room - gridTop);
  const grid = gridDrawing(puzzle, style, cell);
  const listTop = gridTop + grid.height + GRID_GAP;
  const fits = list.height <= room - listTop + 0.01;
  const [first, ...rest] = fits ? [list.columns] : flowColumns(list.blocks, list.count, room - listTop, room);
  const pages = [
    [
      ...header.shapes,
      ...moved(grid.shapes, (measure.width - grid.width) / 2, gridTop),
      ...columnShapes(first, list, measure, listTop),
    ],
    ...rest.map((columns) => columnShapes(columns, list, measure, 0)),
  ];
  return pages.map((shapes, index) => {
    const notice = index === 0 ? smallTypeNotice(grid, leastSize) : null;
    const folio = `${answers ? "Answer key, page" : "Page"} ${index + 1} of ${pages.length}`;
    const footer = notice ?? (pages.length > 1 ? folio : null);
    if (footer === null) return shapes;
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

// The data that src/page/ and src/recording/ write for the page, and the types that the scripts share.

type Square = [row: number, column: number];
type BoardLine = [line: "row" | "column", index: number];

interface Entrant {
  name: string;
  idea: string;
  unit: string;
  findsAll: boolean;
  takesBoards: boolean;
  isRandom: boolean;
}

/** What the menus hold. */
interface Offer {
  racers: Entrant[];
  repairers: Entrant[];
  searchSizes: number[];
  repairSizes: number[];
  /** `null` if any will do. */
  seeds: number[] | null;
}

/** A board, with its fixed queens. */
interface Sketch {
  n: number;
  queens: Square[];
  blocked: Square[];
}

/** What to record. A recording may go on beyond what was asked. */
interface Subject {
  solver: string;
  board: Sketch;
  seed?: string;
  wantsOne?: boolean;
  /** The steps after this one are kept one by one. */
  from?: number;
}

/** Each kind of question, and its answer. The playground adds more. */
interface Exchanges {
  search: { question: Subject; answer: Trace };
  tree: { question: Subject; answer: TreeShape };
  repair: { question: Subject; answer: RepairRecording };
  survey: { question: Subject; answer: Survey };
}

type Question = { [Kind in keyof Exchanges]: { kind: Kind } & Exchanges[Kind]["question"] }[keyof Exchanges];

/** Each edition of the page defines one, as `source`. */
interface Source {
  answer(question: Question, signal: AbortSignal): Promise<unknown>;
  /** Only where the solvers are at hand. */
  live?: {
    setUp(): void;
    ownBoard(): Sketch;
    offerOptions(boxes: TickBoxes): void;
  };
}

type Ending = "done" | "gaveUp" | "cut";

interface Totals {
  tried: number;
  attacked: number;
  placed: number;
  backtracks: number;
  met: number;
  solutions: number;
}

interface Moment {
  step: number;
  queens: string;
  totals: Totals;
}

interface Habits {
  testsBoards: boolean;
  triesTakenRows: boolean;
  looksAhead: boolean;
  chooses: boolean;
  choosesColumns: boolean;
  weighs: boolean;
  guesses: boolean;
  jumps: boolean;
  strikes: boolean;
  returnsToRim: boolean;
  rimQueens: number;
  starts: number;
}

type Note = [step: number, kind: string, amount: number, line: BoardLine | null];

interface Trace {
  n: number;
  start: Moment;
  recorded: string;
  notes: Note[];
  milestones: Moment[];
  solutionSteps: number[];
  first: Moment | null;
  last: Moment;
  habits: Habits;
  ending: Ending;
}

interface TreeShape {
  nodes: string | null;
  levels: number[];
  deadEnds: number;
  met: number;
  solutions: number;
  habits: Habits;
  ending: Ending;
}

type MovingQueen = [row: number, column: number, newColumn: number];
type Deed =
  | [kind: "s"]
  | [kind: "c", queens: MovingQueen[], taken: 0 | 1, before: number, after: number, chance: number | null]
  | [kind: "i", parents: [number, number] | null, mutated: 0 | 1];
type PackedFrame = [step: number, stepInTrace: number, pairs: number, columns: string, ...deed: Deed];

type Spent = Record<"better" | "level" | "worse" | "refused" | "restarts" | "random" | "bred", number>;

interface Survey {
  runs: number;
  solved: number;
  median: number | null;
  fewest: number | null;
  most: number | null;
}

interface RepairRecording {
  frames: PackedFrame[];
  whole: number;
  ending: Ending;
  spent: Spent;
  stuck: number | null;
  escape: number | null;
  restart: number | null;
  moved: number;
}

interface Pattern {
  name: "A" | "B";
  columns: number[];
  applies: boolean;
  isTaken: boolean;
}

interface Split {
  n: number;
  light: Square[][];
  dark: Square[][];
}

interface Chance {
  fraction: string;
  decimal: number;
}

interface Data {
  offer: Offer;
  constructions: { n: number; cases: Pattern[] }[];
  splits: Split[];
  classes: number[][][];
  odds: { anywhere: Chance; squares: Chance[][] };
}

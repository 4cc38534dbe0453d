// The data that src/page/ and src/recording/ write for the page, and the types that the scripts share.

type Square = [row: number, column: number];
type BoardLine = [line: "row" | "column", index: number];

interface Entrant {
  name: string;
  idea: string;
  unit: string;
  findsAll: boolean;
}

/** What the menus hold. */
interface Offer {
  racers: Entrant[];
  repairers: Entrant[];
  searchSizes: number[];
  repairSizes: number[];
  seeds: number[];
}

interface Question {
  kind: keyof Recordings;
  solver: string;
  n: number;
  seed?: number;
  /** A search may be recorded beyond its goal. */
  wantsAll?: boolean;
}

/** The answer to each kind of question. */
interface Recordings {
  search: Trace;
  tree: TreeShape;
  repair: RepairRecording;
  survey: Survey;
}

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
  returnsToRim: boolean;
  rimQueens: number;
  starts: number;
}

type Note = [step: number, kind: string, amount: number, line: BoardLine | null];

interface Trace {
  n: number;
  recorded: string;
  notes: Note[];
  milestones: Moment[];
  solutionSteps: number[];
  first: Moment | null;
  last: Moment;
  habits: Habits;
}

interface TreeShape {
  nodes: string | null;
  levels: number[];
  deadEnds: number;
  met: number;
  solutions: number;
  habits: Habits;
}

type MovingQueen = [row: number, column: number, newColumn: number];
type Deed =
  | [kind: "s"]
  | [kind: "c", queens: MovingQueen[], taken: 0 | 1, before: number, after: number, chance: number | null]
  | [kind: "i", parents: [number, number] | null, mutated: 0 | 1];
type PackedFrame = [step: number, pairs: number, columns: string, ...deed: Deed];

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
  spent: Spent;
  stuck: number | null;
  escape: number | null;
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

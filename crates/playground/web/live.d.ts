// What src/question.rs takes and gives, beyond the recordings that the report has too.

/** From src/page.rs. */
interface Edition {
  module: string;
  worker: string;
  layouts: string[];
  mostSeconds: number;
}

interface Exchanges {
  solvers: { question: object; answer: Description[] };
  options: { question: { solver: string }; answer: string };
  map: { question: { board: Sketch; isPatient: boolean }; answer: Listed };
  count: { question: { board: Sketch }; answer: Counted };
  time: { question: { solver: string; task: string; n: number }; answer: Timing };
  puzzle: { question: { n: number; by: string; seed: string }; answer: Puzzle };
  hint: { question: { board: Sketch; queens: Square[] }; answer: Hint | null };
  output: { question: Output; answer: Judged };
}

/** As in `nqueens solvers --json`. */
interface Description {
  name: string;
  options: { name: string; meaning: string; values: string; default: string }[];
  tasks: string[];
  work_unit: string | null;
}

/** A count is a string, since it may pass 2⁵³. */
interface Listed {
  map: { count: string; map: string[][] } | null;
  met: number;
}

interface Counted {
  count: string;
  seconds: number;
}

type Timing = { outcome: "timed"; seconds: number; work: number } | { outcome: "tooSlow" | "gaveUp" | "refused" } | { outcome: "failed"; reason: string };

interface Puzzle {
  board: Sketch;
  solution: number[];
}

type Hint = { kind: "misplaced"; queens: Square[] } | { kind: "narrowest"; line: BoardLine[0]; index: number; safe: Square[]; answer: Square };

interface Output {
  text: string;
  board: Sketch;
  task: string;
  input_format: string;
  ignore: string;
  queen: string;
}

interface Position {
  n: number;
  queens: Square[];
  valid: boolean;
  attacks: { first: Square; second: Square }[];
}

interface Judged {
  verdict: string;
  findings: { kind: string; message: string }[];
  advice: string | null;
  changes: Record<string, string[]>;
  witnesses: (Position | null)[];
  line: number | null;
  shown: Position | null;
}

// What passes between the page and a worker.

interface ToWorker {
  module: WebAssembly.Module;
  /** JSON. */
  question: string;
}

type FromWorker =
  | { kind: "progress"; share: number; solutions: number }
  | { kind: "answer"; text: string; bytesHeld: number }
  | { kind: "error"; text: string };

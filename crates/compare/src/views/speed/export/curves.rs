use super::{seconds, words};
use crate::Report;
use nqueens_render::csv::{self, text};

const HEADER: [&str; 15] = [
    "task",
    "solver",
    "n",
    "work",
    "pairs",
    "pairs_q1",
    "pairs_q3",
    "runs",
    "work_unit",
    "board",
    "threads",
    "cpu",
    "compiler",
    "commit",
    "seconds",
];

impl Report {
    /// A row for each point of each curve of [convergence](crate::Convergence).
    pub fn convergence_csv(&self) -> String {
        let mut rows = Vec::new();
        for series in &self.series {
            let machine = self.machine_of(series);
            for curve in &series.convergence {
                let pace = series.seconds_per_work(curve.n);
                rows.extend(curve.entries().map(|(work, pairs)| {
                    let row: [String; HEADER.len()] = [
                        series.task.clone(),
                        text(&series.solver),
                        curve.n.to_string(),
                        work.to_string(),
                        pairs.median.to_string(),
                        pairs.lower.to_string(),
                        pairs.upper.to_string(),
                        curve.runs.to_string(),
                        words(&series.work_unit),
                        words(&series.board),
                        machine.threads.to_string(),
                        text(&machine.cpu),
                        text(&machine.compiler),
                        text(&machine.commit),
                        seconds(pace.map(|pace| pace * work as f64)),
                    ];
                    row.into()
                }));
            }
        }
        csv::write(&HEADER, rows)
    }
}

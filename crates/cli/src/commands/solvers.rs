use clap::Args;
use nqueens_compare::{Table, grouped};
use nqueens_core::{Info, Order, Task};
use serde_json::json;

use crate::console;
use crate::exit::Outcome;

/// List the solvers, what each can do, its limits and its source
#[derive(Args)]
#[command(after_help = "Example:\n  nqueens solvers")]
pub(crate) struct Solvers {
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

fn tasks(info: &Info) -> Vec<&'static str> {
    Task::EVERY.iter().filter(|&&task| info.can(task)).map(|task| task.name()).collect()
}

fn abilities(info: &Info) -> Vec<&'static str> {
    let abilities = [
        (info.constrained_boards, "--board"),
        (info.any_queens, "--queens"),
        (info.random, "--seed"),
        (info.parallel, "--threads"),
        (info.traceable, "trace"),
    ];
    abilities.into_iter().filter_map(|(has, name)| has.then_some(name)).collect()
}

fn order(info: &Info) -> Option<&'static str> {
    let name = if info.order == Order::Lexicographic { "lexicographic" } else { "as found" };
    info.can(Task::All).then_some(name)
}

impl Solvers {
    pub(crate) fn run(self) -> Outcome {
        let infos = nqueens_solvers::all().into_iter().map(|solver| solver.info());
        if self.json {
            let describe = |info: Info| {
                json!({
                    "name": info.name, "idea": info.idea, "source": info.source, "tasks": tasks(&info),
                    "takes": abilities(&info), "order": order(&info), "largest": info.largest,
                    "work_unit": info.work_unit,
                })
            };
            return console::print_line(
                json!({ "solvers": infos.map(describe).collect::<Vec<_>>() }),
            );
        }
        let mut table =
            Table::new("", ["solver", "idea", "tasks", "takes", "order", "largest n", "source"]);
        table.rows.extend(infos.map(|info| {
            let (tasks, takes) = (tasks(&info).join(" "), abilities(&info).join(" "));
            let (order, largest) =
                (order(&info).unwrap_or("–").into(), grouped(info.largest as u128));
            vec![info.name, info.idea, tasks, takes, order, largest, info.source]
        }));
        console::print(table.render(console::table_style()))
    }
}

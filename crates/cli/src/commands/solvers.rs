use std::sync::Arc;

use clap::Args;
use nqueens_core::{Family, Solver, SolverOption};
use nqueens_lab::Description;
use nqueens_render::{Table, grouped};
use serde_json::json;

use crate::console;
use crate::exit::CommandResult;
use crate::options::values;

const EXAMPLES: &str = "\
Wherever -s takes a solver, NAME:KEY=VALUE:KEY=VALUE sets its options.

Examples:
  nqueens solvers
  nqueens solvers hill-climbing
  nqueens one 8 -s hill-climbing:sideways=100:restarts=0";

/// List the solvers, or explain one and list its options
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct SolversCommand {
    /// The solver to explain, of those that `nqueens solvers` lists
    #[arg(value_name = "NAME", value_parser = values::SolverName)]
    #[arg(hide_possible_values = true)]
    solver: Option<Arc<dyn Solver>>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl SolversCommand {
    pub(crate) fn run(self) -> CommandResult {
        match (self.solver, self.json) {
            (None, false) => console::print(console::render(&tables(), console::table_style())),
            (Some(solver), false) => console::print(explanation(&*solver)),
            (None, true) => console::print_json(&json!({"solvers": Description::of_all()})),
            (Some(solver), true) => {
                console::print_json(&json!({"solvers": [Description::of(&*solver)]}))
            }
        }
    }
}

/// What the solvers are, family by family, and what they can do.
fn tables() -> [Table; 2] {
    let mut ideas = Table::new("The solvers", ["family", "solver", "idea", "source"]);
    let mut limits =
        Table::new("What each can do", ["solver", "tasks", "takes", "order", "largest n"]);
    let mut last_family = None;
    for solver in nqueens_solvers::all() {
        let info = solver.info();
        let Description { name, tasks, takes, order, unavailable, .. } = Description::of(&*solver);
        limits.notes.extend(unavailable.map(|cause| format!("{name} is unavailable: {cause}.")));
        limits.rows.push(vec![
            name,
            tasks.join(" "),
            takes.join(" "),
            order.unwrap_or("–").into(),
            grouped(info.largest as u128),
        ]);
        let heading = info.family.filter(|_| info.family != last_family).map_or("", Family::name);
        last_family = info.family;
        ideas.rows.push(vec![heading.into(), info.name, info.idea, info.source]);
    }
    limits.notes.push("`nqueens solvers NAME` explains one solver and lists its options.".into());
    [ideas, limits]
}

/// The lesson, then what the solver can do and its options.
fn explanation(solver: &dyn Solver) -> String {
    let info = solver.info();
    let name = info.algorithm();
    let Description { tasks, takes, order, unavailable, .. } = Description::of(solver);
    let facts = [
        ("family", info.family.map(|family| family.name().to_owned())),
        ("tasks", Some(tasks.join(" "))),
        ("takes", Some(takes.join(" ")).filter(|takes| !takes.is_empty())),
        ("order", order.map(String::from)),
        ("largest n", Some(grouped(info.largest as u128))),
        ("work in", info.work_unit.clone()),
        ("source", Some(info.source.clone())),
        ("here", unavailable.map(|cause| format!("unavailable: {cause}"))),
    ];
    let mut text = format!("{}\n## At a glance: {name}\n\n", info.lesson);
    for (label, fact) in facts {
        text.extend(fact.map(|fact| format!("{label:10} {fact}\n")));
    }
    text += "\n## Options\n\n";
    if info.options.is_empty() {
        return text + "It has none.\n";
    }
    text += &format!("Set them with `-s {name}:KEY=VALUE:KEY=VALUE`.\n");
    for SolverOption { name, meaning, default, allowed, .. } in &info.options {
        text += &format!("\n{name}\n    {meaning}\n    {allowed}; default: {default}\n");
    }
    text
}

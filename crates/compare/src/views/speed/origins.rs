//! The machines and builds that a report's series come from, and names that tell them apart.

use std::collections::{BTreeSet, HashMap};

use crate::{Machine, Report, Series};

/// Each processor and build once, whatever the threads, in the order of the series.
pub(super) struct Origins<'a> {
    pub(super) machines: Vec<&'a Machine>,
    places: HashMap<[&'a str; 3], usize>,
}

impl<'a> Origins<'a> {
    pub(super) fn of(report: &'a Report) -> Self {
        let mut origins = Self { machines: Vec::new(), places: HashMap::new() };
        for machine in report.series.iter().map(|series| report.machine_of(series)) {
            origins.places.entry(machine.origin()).or_insert_with(|| {
                origins.machines.push(machine);
                origins.machines.len() - 1
            });
        }
        origins
    }

    /// `None` if there is just one origin.
    fn letter(&self, machine: &Machine) -> Option<String> {
        let place = *self.places.get(&machine.origin()).filter(|_| self.machines.len() > 1)?;
        let letter = ('A'..='Z').nth(place);
        Some(letter.map_or(format!("[{}]", place + 1), |letter| format!("[{letter}]")))
    }
}

impl Report {
    /// A name for each of these series that tells it from the others on its board. It is the solver's
    /// name, with its machine's letter, its threads or the number of its run where those differ.
    pub fn labels(&self, shown: &[&Series]) -> Vec<String> {
        let origins = Origins::of(self);
        let threads = |series: &Series| self.machine_of(series).threads;
        let threads_differ = shown.windows(2).any(|pair| threads(pair[0]) != threads(pair[1]));
        let label = |series: &&Series| {
            let mut label = series.solver.clone();
            label.extend(origins.letter(self.machine_of(series)).map(|mark| format!(" {mark}")));
            label.extend(threads_differ.then(|| format!(", {}", in_threads(threads(series)))));
            label
        };
        let mut labels: Vec<_> = shown.iter().map(label).collect();
        let mut bearers: HashMap<_, Vec<usize>> = HashMap::new();
        for (place, label) in labels.iter().enumerate() {
            bearers.entry((label.clone(), &shown[place].board)).or_default().push(place);
        }
        for places in bearers.values().filter(|places| places.len() > 1) {
            for (run, &place) in (1..).zip(places) {
                labels[place] += &format!(" (run {run})");
            }
        }
        labels
    }

    /// A line for each machine, with its letter if there are several.
    pub fn machines(&self) -> Vec<String> {
        let origins = Origins::of(self);
        let mut threads = vec![BTreeSet::new(); origins.machines.len()];
        for machine in self.series.iter().map(|series| self.machine_of(series)) {
            threads[origins.places[&machine.origin()]].insert(machine.threads);
        }
        let line = |(machine, threads): (&&Machine, BTreeSet<usize>)| {
            let Machine { cpu, compiler, commit, .. } = machine;
            let mark = origins.letter(machine).map(|mark| mark + " ").unwrap_or_default();
            let threads = Vec::from_iter(threads.iter().map(usize::to_string)).join(", ");
            format!("{mark}CPU: {cpu}; threads: {threads}; compiler: {compiler}; commit: {commit}")
        };
        origins.machines.iter().zip(threads).map(line).collect()
    }
}

pub(super) fn in_threads(threads: usize) -> String {
    if threads == 1 { "1 thread".into() } else { format!("{threads} threads") }
}

//! `checkerboard-gpu`, with its kernel on the CPU, and with no card to be seen.

use crate::shell::{Shell, run};

const EMULATED: &str = "-s checkerboard-gpu:emulate=true";
const NO_CARD: &str = "CUDA_VISIBLE_DEVICES=";

#[test]
fn with_no_card_it_is_refused_or_left_out() {
    let shell = Shell::new();
    for flags in ["", "--unique", "--estimate", "--run q"] {
        let count = shell.run(&format!("{NO_CARD} nqueens count 8 -s checkerboard-gpu {flags}"));
        count.is_refused("checkerboard-gpu is unavailable: ");
    }
    assert!(!shell.path("q").exists());
    for command in ["solvers", "check 6 --task count", "bench 6 --task count --runs 1"] {
        run(&format!("{NO_CARD} nqueens {command}")).exits(0).shows("is unavailable: ");
    }
    run(&format!("nqueens count 8 {EMULATED}:card=0"))
        .is_refused("both use a card and emulate one");
    run(&format!("nqueens count 8 {EMULATED} --simd portable"))
        .is_refused("--simd is for checkerboard");
}

#[test]
fn its_shards_merge_with_those_of_the_cpu_and_are_audited_there() {
    let shell = Shell::new();
    shell.run(&format!("nqueens count 13 --run q --shard 0/2 {EMULATED}")).exits(0);
    shell.run("nqueens count 13 --run q --shard 1/2").exits(0);
    shell.run("nqueens run merge q").prints("73712\n");
    shell.run("nqueens run audit q").exits(0).shows("all agree");
    shell.run(&format!("nqueens run audit q {EMULATED}")).exits(0).shows("all agree");
    shell.run(&format!("nqueens count 13 --estimate {EMULATED}")).shows("on the emulated path");
}

#[test]
fn a_slurm_task_asks_for_a_card_unless_you_do() {
    let slurm = "nqueens run slurm 30 --run q --shards 100 -s checkerboard-gpu";
    run(slurm).shows("#SBATCH --gres=gpu:1\n").shows("solver=checkerboard-gpu\n");
    assert!(!run(&format!("{slurm} -- --gpus-per-node=8")).exits(0).stdout.contains("--gres"));
    run("nqueens run slurm 30 --run q --shards 9 -s dlx").is_refused("not for dlx");
}

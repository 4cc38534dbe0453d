set -u
threads=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}

# Slurm sends USR1 shortly before the time limit, and TERM when it cancels or pre-empts.
signal=
counter=
stop() {
    signal=${signal:-$1}
    if [ -n "$counter" ]; then kill -TERM "$counter" 2>/dev/null; fi
}
trap 'stop USR1' USR1
trap 'stop TERM' TERM

# The first task queues the merge behind the whole array, unless it did so before a requeue.
merge=nqueens-merge-$SLURM_ARRAY_JOB_ID
if [ "$SLURM_ARRAY_TASK_ID" = 0 ] && [ -z "$(squeue --noheader --name="$merge")" ]; then
    sbatch ${options[@]+"${options[@]}"} --job-name="$merge" --cpus-per-task=1 \
        --dependency="afterany:$SLURM_ARRAY_JOB_ID" /dev/stdin "$nqueens" "$folder" <<'MERGE' ||
#!/bin/sh
total=$("$1" run merge "$2") && echo "$total" | tee "$2/total.txt"
MERGE
        echo "could not queue the merge; run \`nqueens run merge\` when the array is done" >&2
fi

# A shard that is already done returns at once, so it is always safe to start again.
for ((shard = SLURM_ARRAY_TASK_ID; shard < shards; shard += tasks)); do
    "$nqueens" count "$size" --run "$folder" --shard "$shard/$shards" --threads "$threads" &
    counter=$!
    if [ -n "$signal" ]; then stop "$signal"; fi
    wait "$counter"
    status=$?
    if [ -n "$signal" ]; then
        wait # until the counter has saved
        if [ "$signal" = USR1 ]; then
            scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
        fi
        exit 3
    fi
    if [ "$status" != 0 ]; then exit "$status"; fi
    counter=
done

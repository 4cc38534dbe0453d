set -u

# Slurm sends USR1 shortly before the time limit, and TERM when it cancels or pre-empts.
signal=
counter=
stop() {
    signal=${signal:-$1}
    if [ -n "$counter" ]; then kill -TERM "$counter" 2>/dev/null; fi
}
trap 'stop USR1' USR1
trap 'stop TERM' TERM

# Slurm sets this for every job. SLURM_CPUS_PER_TASK may be left over from the job that submitted it.
threads=${SLURM_CPUS_ON_NODE:-1}

if ((SLURM_ARRAY_TASK_ID >= tasks)); then
    echo "error: this script has only the tasks 0 to $((tasks - 1)); submit it without --array" >&2
    exit 2
elif ((${SLURM_ARRAY_TASK_COUNT:-$tasks} < tasks)); then
    echo "warning: --array chose $SLURM_ARRAY_TASK_COUNT of the $tasks tasks; the total needs all" >&2
fi

# A shard that is already done returns at once, so it is always safe to start again.
for ((shard = SLURM_ARRAY_TASK_ID; shard < shards; shard += tasks)); do
    "$nqueens" count "$size" --run "$folder" --solver "$solver" \
        --shard "$shard/$shards" --threads "$threads" &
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

# Every task tries to add the shards up, and the last to finish finds them all there.
total=$("$nqueens" run merge "$folder")
status=$?
if [ "$status" = 3 ]; then
    echo "this task is done; the last one to finish writes total.txt" >&2
    exit 0
elif [ "$status" != 0 ]; then
    exit "$status"
fi
draft=$folder/.total-${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID.tmp
echo "$total"
echo "$total" >"$draft" && mv -f "$draft" "$folder/total.txt"

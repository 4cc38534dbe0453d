"""Threads, signals and the command."""

import signal
import subprocess
import sys
import threading
import time

import pytest

import nqueens_lab as nq

unix = pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
# Each of these calls takes hours.
PATIENCE = 20
ENDLESS = [
    "nq.count(24)",
    "nq.count(24, solver='row-wise')",
    "nq.one(60, solver='row-wise')",
    "next(nq.solutions(60))",
    "collections.deque(nq.solutions(20), maxlen=0)",
    "nq.count_map(22)",
    "nq.sample(24, 1000)",
    "nq.puzzle(28, 1000, by='blocks')",
    "nq.check(lambda n: time.sleep(10**4), task='count', timeout=10**4)",
    "nq.bench(22, 'row-wise', 'count', budget=10**4)",
]


@unix
@pytest.mark.parametrize("call", ENDLESS)
def test_other_threads_run_during_a_call_and_ctrl_c_ends_it(python, call):
    process = python(f"""
import collections, signal, threading, time
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, print, ["another thread"]).start()
try:
    {call}
except KeyboardInterrupt:
    print(nq.count(6))
""")
    assert process.stdout.readline() == "another thread\n"
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=PATIENCE)[0] == "4\n"
    assert process.returncode == 0


def test_python_exits_past_a_search_and_a_function_that_will_not_stop(python):
    process = python("""
def stubborn(n):
    while True:
        try:
            while True:
                n += 1
        except BaseException:
            pass
unread = nq.solutions(60)
print(nq.check(stubborn, task="count", sizes=4, timeout=0.05).verdict)
""")
    assert process.communicate(timeout=PATIENCE) == ("out of time\n", "")
    assert process.returncode == 0


def test_checks_on_several_threads_leave_stdout_as_it_was():
    def slow(n):
        time.sleep(0.001 * n)
        return nq.count(n)

    stdout = sys.stdout
    verdicts = []
    threads = [
        threading.Thread(target=lambda: verdicts.append(nq.check(slow, "count").verdict))
        for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert verdicts == ["agreed"] * 4 and sys.stdout is stdout


def test_the_module_is_the_command_with_its_statuses(script):
    for start in ([script], [sys.executable, "-m", "nqueens_lab"]):
        for line, status, output in [
            ("count 8 -s sat", 0, "92\n"),
            ("--version", 0, f"nqueens {nq.__version__}\n"),
            ("one 3", 1, ""),
            ("count -1", 2, ""),
        ]:
            done = subprocess.run([*start, *line.split()], capture_output=True, text=True)
            assert (done.returncode, done.stdout) == (status, output)


@unix
def test_the_command_starts_its_script_and_not_the_interpreter(command, script):
    [report] = command("bench 8 -s dlx --task count --show memory")
    assert report["series"][0]["points"][0]["peak_bytes"]
    for start in ([script], [sys.executable, "-m", "nqueens_lab"]):
        words = [*start, "run", "slurm", "20", "--run", "q20", "--shards", "4"]
        assert str(script) in subprocess.check_output(words, text=True)


@unix
def test_ctrl_c_ends_the_command_with_its_own_status(script):
    pipe = subprocess.PIPE
    with subprocess.Popen([script, "all", "17"], stdout=pipe, stderr=pipe) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, stderr = process.communicate(timeout=PATIENCE)
    assert (process.returncode, stderr) == (130, b"interrupted\n")

"""The `nqueens` command."""

import os
import signal
import sys

from . import _native


def main(program: str | None = None) -> int:
    """Run the command line. `program` starts it again, as a Slurm script must."""
    # The command minds its own signals, so it gets them as they were before Python took them.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(os.path.abspath(program or sys.argv[0]), ["nqueens", *sys.argv[1:]])


def _installed_script() -> str:
    from importlib.metadata import files

    scripts = (file for file in files("nqueens-lab") or () if file.stem == "nqueens")
    return next((str(script.locate()) for script in scripts), "nqueens")


if __name__ == "__main__":
    sys.exit(main(_installed_script()))

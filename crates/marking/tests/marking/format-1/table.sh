count() { echo 1 0 0 2 10 4 | cut -d" " -f"$1"; }

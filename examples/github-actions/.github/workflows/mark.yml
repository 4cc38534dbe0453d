# Marks each push to a student's repository, and shows the student's page as the summary of the run.
# Put a Linux build of nqueens beside assignment.toml.
name: Mark

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  mark:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Mark, and fail unless every test is passed
        run: |
          chmod +x .github/nqueens
          .github/nqueens mark .github/assignment.toml . --single --out "$RUNNER_TEMP/marks"
          cat "$RUNNER_TEMP"/marks/*.md >>"$GITHUB_STEP_SUMMARY"
          awk -F, 'NR == 2 { exit !($2 == $3 && $4 == "no") }' "$RUNNER_TEMP/marks/marks.csv"

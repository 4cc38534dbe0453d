# Marks each push to a student's repository. Beside assignment.toml, put a Linux build of nqueens.
name: Autograding

on: [push, workflow_dispatch]

permissions:
  checks: write
  actions: read
  contents: read

jobs:
  run-autograding-tests:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - name: Mark
        id: queens
        run: |
          chmod +x .github/nqueens
          .github/nqueens mark .github/assignment.toml . --single --out "$RUNNER_TEMP/marks" --json >"$RUNNER_TEMP/marks.json"
          cat "$RUNNER_TEMP"/marks/*.md >>"$GITHUB_STEP_SUMMARY"
          result=$(jq -r '.hand_ins[0] | {
            version: 1,
            status: (if .points == .max_points then "pass" else "fail" end),
            max_score: .max_points,
            tests: [.tests[] | {name, score: .points, status: (if .verdict == "agreed" then "pass" else "fail" end), message: .verdict, line_no: 0}]
          } | @base64' "$RUNNER_TEMP/marks.json")
          echo "result=$result" >>"$GITHUB_OUTPUT"
      - name: Report the points to the classroom
        uses: classroom-resources/autograding-grading-reporter@v1
        env:
          QUEENS_RESULTS: ${{ steps.queens.outputs.result }}
        with:
          runners: queens

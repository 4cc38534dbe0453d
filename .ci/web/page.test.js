// Opens the study page in Chromium. NQUEENS is the command under test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const command = process.env.NQUEENS ?? "nqueens";
const nqueens = (...words) => execFileSync(command, words, { encoding: "utf8", maxBuffer: 1 << 28 });
const HOSTILE_NAME = "</script><img src=x>&lt;";

const folder = mkdtempSync(join(tmpdir(), "nqueens-page-"));
const file = join(folder, "report.html");
nqueens("report", "-o", file, "--budget", "4", "--task", "count", "--name", HOSTILE_NAME, "--", command, "count", "{n}");

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** A test that also fails on any console error and on any request but the page's own. */
function onPage(name, body, options = {}) {
  test(name, async () => {
    const [page, address, faults] = [await browser.newPage(options), pathToFileURL(file).href, []];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url() === address || faults.push(request.url()));
    await page.goto(address);
    await body(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

/** What each lane shows. */
const lanes = (page) => page.$$eval(".lane", (lanes) => lanes.map((lane) => ({
  solver: lane.querySelector("h3").textContent,
  queens: [...lane.querySelectorAll("use.queen")].map((queen) => `${queen.getAttribute("y")},${queen.getAttribute("x")}`).sort(),
  totals: ["tried", "placed", "backtracks", "solutions"].map((key) => lane.querySelector(`dd.${key}`).textContent.replaceAll(",", "")),
})));

const traces = new Map();

/** What a lane must show, from the solver's own trace. */
function expected(solver, size, clock) {
  const key = `${solver} ${size}`;
  if (!traces.has(key)) traces.set(key, nqueens("trace", size, "-s", solver, "--json").trim().split("\n").map(JSON.parse));
  const [steps, queens] = [traces.get(key).slice(0, clock), new Set()];
  for (const { kind, square } of steps) {
    if (kind === "place") queens.add(String(square));
    if (kind === "lift") queens.delete(String(square));
  }
  const { tried, placed, backtracks, solutions } = steps.at(-1);
  return { solver, queens: [...queens].sort(), totals: [tried, placed, backtracks, solutions] };
}

async function assertRace(page, size, clock) {
  const shown = await lanes(page);
  assert.ok(shown.length >= 2 && shown.length <= 4);
  assert.deepEqual(shown, shown.map(({ solver }) => expected(solver, size, clock)), `step ${clock}`);
}

onPage("stepping a race by keyboard follows the solvers", async (page) => {
  await page.selectOption("#race-size", "5");
  await page.selectOption("#race-goal", "all");
  await page.focus("#race-step");
  for (let clock = 1; clock <= 60; clock++) {
    await page.keyboard.press("Enter");
    await assertRace(page, "5", clock);
  }
  await page.click("#race-back");
  await assertRace(page, "5", 59);
});

onPage("scrubbing either way follows every solver that can race", async (page) => {
  await page.selectOption("#race-goal", "all");
  for (const box of await page.$$("#racers input")) {
    await box.check();
    const end = Number(await page.getAttribute("#race-clock", "max"));
    for (const clock of [end, 7, Math.ceil(end / 2)]) {
      await page.fill("#race-clock", String(clock));
      await assertRace(page, "6", clock);
    }
  }
});

onPage("a race plays, pauses, and says when its recording is cut short", async (page) => {
  await page.selectOption("#race-size", "8");
  await page.selectOption("#race-goal", "all");
  await page.click("#race-play");
  await page.waitForFunction(() => document.getElementById("race-clock").value >= 3);
  await page.click("#race-play");
  const pausedAt = await page.inputValue("#race-clock");
  await page.waitForTimeout(400);
  assert.equal(await page.inputValue("#race-clock"), pausedAt);
  assert.match(await page.textContent(".lane:first-child .standing"), /cut short/);
  assert.doesNotMatch(await page.textContent(".lane:last-child .standing"), /cut short/);
});

onPage("the figures show the solvers' own boards", async (page) => {
  for (const [kind, size] of [["A", "10"], ["B", "14"], ["odd", "15"]]) {
    await page.selectOption("#construction-case", kind);
    await page.selectOption("#construction-size", size);
    assert.equal(await page.textContent("#construction-figure .aside"), `Columns: ${nqueens("one", size, "-s", "hlm").trim()}`);
  }
  const columnsOf = (selector) => page.$$eval(selector, (boards) => boards.map((board) =>
    [...board.querySelectorAll("use")].sort((a, b) => a.y.baseVal.value - b.y.baseVal.value).map((queen) => queen.x.baseVal.value).join(" ")));
  assert.deepEqual(await columnsOf("#classes-list .board"), nqueens("all", "8", "--unique").trim().split("\n"));
  const [joined] = await columnsOf("#split-figure figure:last-child .board");
  assert.ok(nqueens("all", "12").split("\n").includes(joined));
  assert.equal(await page.getAttribute("#odds-map td", "title"), nqueens("odds", "8", "--at", "0,0").split("\n")[0]);
});

onPage("a user's solver is in the plot and the tables, with its name as text", async (page) => {
  for (const place of ["#measurements svg", "#measurements table"]) {
    assert.ok((await page.locator(place).first().textContent()).includes(HOSTILE_NAME), place);
  }
  assert.equal(await page.locator("img").count(), 0);
  assert.ok(statSync(file).size < 3_000_000);
});

onPage("the page fits a phone, and is dark when asked", async (page) => {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  const [red] = (await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).match(/\d+/);
  assert.ok(red < 64);
}, { viewport: { width: 340, height: 700 }, colorScheme: "dark" });

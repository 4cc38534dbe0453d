// What the playground alone has. PLAYGROUND names its folder.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { HOSTILE, address, columnsOf, grouped, nqueens, onPage, open, playground, settle, text, values } from "./browser.js";
import { assertAccessible, assertFits } from "./looks.js";
import { assertRace, assertRepairs, trace } from "./races.js";

const square = (page, section, row, column) => page.locator(`#${section} [role=row]`).nth(row).locator("[role=gridcell]").nth(column);
const count = (...job) => grouped(nqueens("count", ...job));

/** Waits for work that goes on after its section is drawn. */
const says = (page, selector, words) => page.locator(selector).filter({ hasText: words }).first().waitFor({ timeout: 150_000 });
const caughtUp = (page) => page.waitForSelector("section:not([hidden]):not(:has(.behind))");
const remain = (page, total) => says(page, "#board-remaining", new RegExp(`^${total} solution`));
const jobs = (page) => page.evaluate(() => window.running.size);

/** From now on the page notes which workers have a question. */
const watchWorkers = (page) => page.evaluate(() => {
  window.running = new Set();
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    window.running.add(this);
    this.addEventListener("message", ({ data }) => data.kind === "progress" || window.running.delete(this));
    postMessage.call(this, message);
  };
  Worker.prototype.terminate = function () {
    window.running.delete(this);
    terminate.call(this);
  };
});

/** Through the clipboard, in place of what the box held. */
async function paste(page, output) {
  await page.evaluate((output) => document.addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", output);
    event.preventDefault();
  }, { once: true }), output);
  await page.click("h1", { clickCount: 3 });
  await page.keyboard.press("ControlOrMeta+c");
  await page.focus("#output-text");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await settle(page);
}

test("the whole folder is under 2 MB compressed", () => {
  const sizes = readdirSync(playground).map((name) => gzipSync(readFileSync(join(playground, name))).length);
  assert.ok(sizes.length >= 2 && sizes.reduce((sum, size) => sum + size) < 2_000_000, String(sizes));
});

onPage("a race at n = 32 has the steps of the command, beyond its first recording too", async (page) => {
  const seed = "18446744073709551615";
  for (const clock of [300, 35_001, 71_234]) {
    await open(page, `race&race-n=32&race-seed=${seed}&race-solvers=row-wise,hlm,forward-checking:order=fewest,las-vegas&race-step=${clock}`);
    await caughtUp(page);
    await assertRace(page, `32 --task one --seed ${seed} --limit 72000`, clock);
  }
  assert.match(await text(page, "#race-verdict"), /^hlm does the least work.*row-wise was cut off, with more to search, after 5,000,000 steps/);
}, { start: "odds" });

onPage("repairs at n = 32 have the steps of the command, with any seed and options", async (page) => {
  await open(page, "repair&repair-n=32&repair-solvers=min-conflicts,local-search,annealing");
  await page.locator("#repair-seed").selectText();
  await page.keyboard.type("123456789012345678");
  await page.keyboard.press("Enter");
  await page.click("#repair summary");
  await page.selectOption("#repair details select", "hill-climbing");
  await page.fill("#repair [name=sideways]", "many");
  await page.keyboard.press("Enter");
  await says(page, "#repair details .warning", /not added.*sideways/);
  await page.fill("#repair [name=sideways]", "7");
  await page.keyboard.press("Enter");
  await says(page, "#repair .lane h3", "hill-climbing:sideways=7");
  for (const clock of [3, 1500]) {
    await page.fill("#repair-clock", String(clock));
    await caughtUp(page);
    await assertRepairs(page, "32 --seed 123456789012345678", clock);
  }
  await page.reload();
  assert.ok((await values(page, "#repair-solvers :checked")).includes("hill-climbing:sideways=7"));
}, { start: "odds" });

onPage("a board made by mouse and keys has the command's count and map, and a race", async (page) => {
  await remain(page, count("8"));
  await square(page, "board", 3, 1).click();
  for (const key of ["ArrowUp", "End", "b", "ArrowUp", "ArrowLeft", "q", "Delete", "ArrowUp", "ArrowUp", "b"]) await page.keyboard.press(key);
  await page.selectOption("#board-tool", "block");
  await square(page, "board", 7, 4).click();
  const job = "8 --place 3,1 --block 2,7 --block 0,6 --block 7,4";
  await remain(page, count(...job.split(" ")));
  const { map } = JSON.parse(nqueens("count", ...job.split(" "), "--map", "--json"));
  const labels = () => page.$$eval("#board [role=gridcell]", (cells) => cells.map(({ ariaLabel }) => ariaLabel.replaceAll("\u00a0", " ")));
  const shown = await labels();
  assert.deepEqual(shown.map((label) => label.match(/in (\d+)/)?.[1] ?? (/queen/.test(label) ? count(...job.split(" ")) : "0")), map.flat());
  assert.deepEqual([shown[6], shown[9]], ["(0, 6): blocked", "(1, 1): attacked"]);
  await page.reload();
  await remain(page, count(...job.split(" ")));
  assert.deepEqual(await labels(), shown);

  await page.click("#board a.primary");
  await page.selectOption("#race-goal", "all");
  await page.check('#race-solvers [value="cell-scan"]');
  assert.match(await text(page, "#race-solvers-unable"), /takes the empty board only/);
  const blocked = trace(...job.split(" "), "-s", "cell-scan").find((line) => line.blocked).step;
  for (const clock of [blocked, 150, Number(await page.getAttribute("#race-clock", "max"))]) {
    await page.fill("#race-clock", String(clock));
    await caughtUp(page);
    await assertRace(page, job, clock);
  }
}, { start: "board" });

onPage("a board with no solution says why, and the solvers show it", async (page) => {
  await open(page, "board&board-queens=0,0+3,3");
  assert.match(await text(page, "#board-remaining"), /^0 solutions remain. \(0, 0\) and \(3, 3\) attack/);
  assert.equal(await page.locator("#board .attack").count(), 1);
  for (const board of ["board-queens=0,0+3,3", "board-n=6&board-queens=0,0"]) {
    await open(page, `race&race-n=own&race-solvers=row-wise,dlx,symmetric&${board}`);
    assert.match(await text(page, "#race-verdict"), /to show that there is no solution/);
    assert.match(await text(page, "#race-solvers-status"), /^symmetric was unticked, since it takes the empty board only/);
    await open(page, `trees&trees-n=own&${board}`);
    assert.doesNotMatch(await page.innerText("main"), /NaN|∞|cannot be shown/);
  }
}, { start: "board" });

onPage("the hints lead to the one solution of the command's puzzle", async (page) => {
  for (const by of ["queens", "blocks"]) {
    await open(page, `puzzle&puzzle-n=7&puzzle-by=${by}&puzzle-seed=41`);
    await page.click("#puzzle-next");
    const [{ board, solution }] = JSON.parse(nqueens("puzzle", "7", "--by", by, "--seed", "42", "--json")).puzzles;
    assert.equal(await page.locator("#puzzle [aria-label$=blocked]").count(), board.blocked.length);
    const hinted = async () => {
      await page.click("#puzzle-hint");
      await page.click("#puzzle-hint");
      return (await text(page, "#puzzle-standing .status")).match(/\((\d), (\d)\)/).slice(1).map(Number);
    };
    const safe = await page.$$eval("#puzzle [aria-label$=safe]", (cells) => cells.map(({ ariaLabel }) => ariaLabel.match(/\d/g).map(Number)));
    const wrong = safe.find(([row, column]) => solution[row] !== column);
    await square(page, "puzzle", ...wrong).click();
    assert.deepEqual(await hinted(), wrong);
    assert.match(await text(page, "#puzzle-standing"), /One of your queens is not in the solution/);
    await page.click("#puzzle-clear");
    for (let queens = board.queens.length; queens < 7; queens++) await square(page, "puzzle", ...(await hinted())).click();
    await says(page, "#puzzle-standing", "Solved");
    assert.deepEqual(await columnsOf(page, "#puzzle-editor .board"), [solution.join(" ")]);
  }
  await page.click("#puzzle-more a");
  await page.selectOption("#race-goal", "all");
  assert.match(await text(page, "#race-verdict"), /for the only solution/);
}, { start: "puzzle" });

onPage("a pasted output gets its verdict and its board, and stays text", async (page) => {
  const verdict = () => text(page, "#output-verdict");
  const all = nqueens("all", "8").trim().split("\n");
  await paste(page, nqueens("one", "8", "--format", "board"));
  assert.match(await verdict(), /^Right/);
  assert.deepEqual(await columnsOf(page, "#output-verdict .board"), [nqueens("one", "8").trim()]);
  await paste(page, "0 4 7 5 2 6 3 1");
  assert.match(await verdict(), /^Wrong/);
  assert.equal(await page.locator("#output-verdict .attack").count(), 2);

  await page.selectOption("#output-task", "all");
  await paste(page, all.toSpliced(40, 1).join("\n"));
  await page.reload();
  assert.match(await verdict(), /^Wrong/);
  assert.deepEqual(await columnsOf(page, "#output-verdict .board"), [all[40]]);
  await paste(page, HOSTILE);
  await page.reload();
  assert.equal(await page.inputValue("#output-text"), HOSTILE);
  assert.doesNotMatch(await verdict(), /^Right/);
  assert.equal(await page.locator("img").count(), 0);

  for (const [link, title] of [["right", /^Right/], ["with an attack", /^Wrong.*attack/], ["misses a solution", /^Wrong.*missing/]]) {
    await page.click(`#output a:text-is("${link}")`);
    assert.match(await verdict(), title);
  }
}, { start: "output" });

onPage("a long output is judged but left out of the box and the address, and a vast one is refused", async (page) => {
  await paste(page, nqueens("all", "11", "--format", "board"));
  assert.match(await text(page, "#output-verdict"), /^Right/);
  assert.match(await text(page, "#output-length"), /a link will not hold them/);
  await paste(page, "0 ".repeat(2_500_001));
  assert.match(await text(page, "#output-length"), /^That was not pasted/);
  await paste(page, "\n".repeat(7000));
  assert.equal(await page.inputValue("#output-text"), "", "Chromium would freeze over so many lines");
  await page.reload();
  assert.match(await text(page, "#output-length"), /Paste it again/);
}, { start: "output&output-n=11&output-task=all" });

onPage("a count reaches n = 18, shows its progress, and can be stopped", async (page) => {
  await watchWorkers(page);
  await open(page, "count&count-n=18");
  await page.waitForSelector("#work:not([hidden]) progress[value]");
  await page.keyboard.press("Escape");
  await says(page, "#count-outcome", "You stopped the work");
  assert.equal(await jobs(page), 0);
  await page.click("#count-outcome button");
  await says(page, "#count-outcome", "666,090,624 solutions");
  const rows = await page.$$eval("#count tbody tr", (rows) => rows.map(({ cells }) => [cells[0].textContent, cells[1].textContent]));
  assert.equal(rows.length, 15);
  for (const [n, total] of rows.slice(3)) assert.equal(total, count(n));
}, { start: "odds" });

onPage("work that would never end leaves the page usable, and ends with its section", async (page) => {
  await watchWorkers(page);
  await open(page, "board&board-n=32&board-queens=5,5");
  await page.click("#board-remaining button");
  await says(page, "#work:not([hidden])", /Counting at n.=.32 [1-9][\d,]*.solutions so far/);
  await assertAccessible(page, "at work");
  await page.click("#work-stop");
  await page.click("#board-remaining .stopped button");
  assert.equal(await jobs(page), 1);
  await page.click('#menu [href="#odds"]');
  assert.equal(await jobs(page), 0);
  await page.waitForSelector("#work", { state: "hidden" });
}, { start: "odds" });

onPage("a solver cannot take more than its share of memory", async (page) => {
  const limits = await page.evaluate(async () => {
    const imports = { page: new Proxy({}, { get: () => () => 0 }) };
    const { instance } = await WebAssembly.instantiate(await (await fetch("solvers.wasm")).arrayBuffer(), imports);
    const canGrow = (megabytes) => Promise.resolve().then(() => instance.exports.memory.grow(16 * megabytes)).then(() => true, () => false);
    return [await canGrow(256), await canGrow(64)];
  });
  assert.deepEqual(limits, [false, true]);
}, { start: "odds" });

onPage("a mangled address gives a message", async (page) => {
  for (const [hash, message] of [
    ["board&board-n=33", /board-n “33”/],
    ["board&board-queens=8,0", /board-queens “8,0”/],
    ["board&board-queens=1,1&board-blocked=1,1", /board-blocked “1,1”/],
    [`board&board-blocked=${"1,".repeat(50_000)}`, /board-blocked “1,1,.*…”/],
    ["puzzle&puzzle-seed=18446744073709551616&puzzle-queens=x", /puzzle-seed.*puzzle-queens/s],
    ["race&race-solvers=dlx,sat", /race-solvers “dlx,sat”/],
    ["race&race-solvers=dlx,forward-checking:order=best", /cannot be shown.*best/],
    ["output&output-text=1&output-ignore=(", /cannot be shown/],
    ["count&count-n=27", /count-n “27”/],
  ]) {
    await open(page, hash);
    assert.match((await page.locator("[role=alert]").allTextContents()).join(), message);
  }
}, { start: "odds" });

onPage("every solver is timed and has the command's work, or is said to be absent", async (page) => {
  const { solvers } = JSON.parse(nqueens("solvers", "--json"));
  const absent = await page.locator("#absent a").allTextContents();
  for (const name of absent) assert.match(await text(page, `#lesson-${name} .status`), /not in the playground/);
  // Two sizes show all that six would, in a fraction of the time.
  await page.evaluate("for (const sizes of Object.values(TIMED_SIZES)) sizes.splice(0, 6, 6, 8)");
  for (const task of ["one", "count"]) {
    await page.selectOption("#measurements-task", task);
    await page.click("#measurements-start");
    await says(page, "#measurements-outcome", "comes first");
    const [times, work] = await page.$$eval("#measurements tbody", (tables) =>
      tables.map(({ rows }) => [...rows].map(({ cells }) => [...cells].map(({ textContent }) => textContent))));
    const expected = solvers.filter(({ name, tasks }) => tasks.includes(task) && !absent.includes(name));
    assert.deepEqual(times.map(([name]) => name).sort(), expected.map(({ name }) => name).sort());
    for (const [name, time] of times) assert.match(time, /^[\d.]+\s[nµm]?s$/, name);
    assert.equal(work.find(([name]) => name === "row-wise")[2], grouped(trace("8", "-s", "row-wise", "--task", task === "one" ? "one" : "all").at(-1).tried));
  }
  await assertAccessible(page, "times");
  await page.setViewportSize({ width: 340, height: 700 });
  await page.waitForFunction(() => document.querySelector("#measurements .chart").viewBox.baseVal.width < 340);
  await assertFits(page);
}, { start: "measurements" });

onPage("without its solvers the page says what is wrong, and keeps its lessons", async (page, faults) => {
  await page.route(/solvers\.wasm/, (route) => route.fulfill({ body: "not a module" }));
  await page.goto("about:blank");
  await page.goto(address);
  await says(page, "#board-remaining", "cannot run the solvers");
  const file = pathToFileURL(join(playground, "index.html")).href;
  await page.goto(`${file}#race`);
  assert.match(await text(page, "#race .trouble"), /only from a web host/);
  await page.click('#menu [href="#lessons"]');
  assert.ok(await page.isVisible("#lessons-index"));
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.startsWith(file)));
}, { start: "odds" });

for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", viewport: { width: 340, height: 700 } }]) {
  onPage(`in the ${options.colorScheme}, each state of the playground fits and passes axe`, async (page) => {
    for (const [hash, finished] of [
      ["board&board-n=10&board-queens=3,1&board-blocked=0,0", "#board .squares .through"],
      ["board&board-queens=0,0+1,1", "#board .warning"],
      ["puzzle&puzzle-by=blocks&puzzle-hint=square", "#puzzle .status"],
      ["output&output-queen=Q&output-text=0+4+7+5+2+6+3+1", "#output-verdict figure"],
      ["count&count-n=12", "#count-outcome :text('14,200')"],
      ["race&race-n=20&race-solvers=dlx,las-vegas&race-step=30", "#race .lane"],
      ["repair&repair-solvers=min-conflicts,annealing", "#repair-survey table"],
    ]) {
      await open(page, hash);
      await page.waitForSelector(finished);
      if (hash.startsWith("repair")) await page.click("#repair summary").then(() => page.waitForSelector("#repair .option"));
      await assertAccessible(page, hash);
      await assertFits(page);
    }
  }, { ...options, start: "odds" });
}

const pasted = (output) => `output-text=${encodeURIComponent(output)}`;

onPage("no advice turns a wrong placement into a right one", async (page) => {
  await open(page, "board");
  await page.click("text=one queen that spoils it all");
  await remain(page, "0");
  await page.click('#menu [href="#output"]');
  await page.selectOption("#output-n", "own");
  await paste(page, "0 2 4 1 3 5");
  assert.match(await text(page, "#output-verdict"), /^Wrong/);
  assert.equal(await page.locator("#output-verdict button").count(), 0);
  assert.ok(await page.locator("#output-verdict .attack").count() > 0);
});

onPage("the board that is drawn is the faulty one, with its line", async (page) => {
  await open(page, `output&output-n=4&output-task=all&${pasted(".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ..Q\n....\n.Q..\n")}`);
  assert.match(await text(page, "#output-verdict"), /^Wrong.*line 6/);
  assert.deepEqual(await columnsOf(page, "#output-verdict svg"), ["2 0 3 1"]);
  assert.ok(await page.locator("#output-verdict .attack").count() > 0);
});

onPage("advice names no flag of the command", async (page) => {
  for (const output of ["92", "0 4 7 5 2 6 1 3\n0 5 7 2 6 3 1 4", "size 8, done"]) {
    await open(page, `output&${pasted(output)}`);
    assert.doesNotMatch(await text(page, "#output-verdict"), /--[a-z]/);
  }
});

onPage("repairs say when a run gets stuck, freezes or gives up", async (page) => {
  await open(page, "repair&repair-n=6&repair-seed=2&repair-solvers=min-conflicts,local-search&repair-step=end");
  assert.match(await text(page, "#repair-moments"), /gets stuck and starts afresh/);
  await open(page, "repair&repair-n=6&repair-seed=11&repair-solvers=min-conflicts,annealing:cooling=0.9&repair-step=end");
  assert.match(await text(page, "#repair-moments"), /annealing:cooling=0.9.*gives up at step/);
  assert.doesNotMatch(await text(page, "#repair-moments"), /None of these/);
  assert.match(await text(page, "#repair-verdict"), /gives up with \d/);
});

onPage("what Trees says follows from its cards, for every pair of solvers and size", async (page) => {
  await open(page, "trees");
  const solvers = await values(page, "#trees-left option");
  const sizes = (await values(page, "#trees-n option")).filter((size) => size !== "own");
  // Each search is asked for once, and then every pair of them is put through the page's own words.
  const faults = await page.evaluate(async ([solvers, sizes]) => {
    const { ask, compareTrees } = window;
    const found = [];
    for (const n of sizes.map(Number)) {
      const sides = await Promise.all(solvers.map(async (name) => {
        const shape = await ask("tree", { solver: name, board: { n, queens: [], blocked: [] } }, new AbortController().signal);
        return { racer: { name, findsAll: true }, habits: shape.habits, shape, queens: shape.levels.reduce((sum, queens) => sum + queens) };
      }));
      for (const [large, small] of sides.flatMap((one) => sides.map((other) => [one, other])).filter(([one, other]) => one.queens > other.queens)) {
        const words = compareTrees([small, large])[0].textContent.replaceAll("\u00a0", " ");
        const [more, fewer] = [large.shape.deadEnds, small.shape.deadEnds];
        const numbers = `dead ends: ${more.toLocaleString("en")} against ${fewer.toLocaleString("en")}.`;
        const expected = more > fewer ? `also meets more ${numbers}` : more < fewer ? `Yet it meets fewer ${numbers}` : "Both meet";
        const isCut = [large, small].some(({ shape }) => shape.ending === "cut");
        const isTrue = isCut ? words.includes("was cut off") : words.startsWith(`${large.racer.name} places`) && words.includes(expected);
        if (!isTrue || /since|spared/.test(words)) found.push(`n = ${n}: ${words}`);
      }
    }
    return found;
  }, [solvers, sizes]);
  assert.ok(solvers.length > 8 && sizes.length > 8);
  assert.deepEqual(faults, []);
});

onPage("a timing that was left midway is marked as that, and is no ranking", async (page) => {
  await open(page, "measurements");
  await page.click("#measurements-start");
  await says(page, "#measurements-results", "bitmask");
  await page.click('#menu [href="#odds"]');
  await page.click('#menu [href="#measurements"]');
  assert.match(await text(page, "#measurements-results"), /^This timing is not complete/);
  assert.doesNotMatch(await text(page, "#measurements .stage"), /comes first|growth,/);
  assert.equal(await text(page, "#measurements-results tbody th"), "cell-scan");
});

onPage("a link holds only what its section needs, and never a puzzle's answer", async (page) => {
  await open(page, `output&${pasted("my secret")}`);
  await page.click('#menu [href="#puzzle"]');
  await page.selectOption("#puzzle-n", "6");
  await page.locator('#puzzle [aria-label$=": safe"]').first().click();
  await settle(page);
  assert.equal(new URL(page.url()).hash, "#puzzle&puzzle-n=6");
  await page.reload();
  assert.equal(await page.locator('#puzzle [aria-label$="your queen"]').count(), 1);
  await page.click('#menu [href="#output"]');
  assert.equal(await page.inputValue("#output-text"), "my secret");
  assert.equal(new URL(page.url()).hash, "#output&output-text=my+secret");
});

onPage("Play works straight after typing a seed, and a change of size loses no queen", async (page) => {
  await open(page, "repair&repair-speed=1");
  await page.locator("#repair-seed").fill("5");
  await page.click("#repair-play");
  await says(page, "#repair-play", "Pause");
  await open(page, "board&board-queens=7,3+0,0");
  await page.selectOption("#board-n", "7");
  await page.selectOption("#board-n", "8");
  assert.match(page.url(), /board-queens=7,3\+0,0/);
});

onPage("Trees greys out what cannot take your board, and Puzzle tells of a dead end", async (page) => {
  await open(page, "trees&trees-n=own&board-n=6&board-queens=0,1");
  assert.ok((await values(page, "#trees-left option:disabled")).includes("symmetric"));
  await open(page, "puzzle&puzzle-n=8&puzzle-by=blocks");
  const safe = page.locator('#puzzle [aria-label$=": safe"]');
  while (await safe.count()) await safe.first().click().then(() => settle(page));
  assert.match(await text(page, "#puzzle-standing"), /^A dead end: (row|column) \d has no safe square/);
});

onPage("the constraint searches race with the steps of the command, and give their reasons", async (page) => {
  const race = "race&race-n=6&race-goal=all&race-solvers=backjumping,backmarking,arc-consistency";
  for (const [solver, kind, words] of [["backjumping", "jump", /jumps back/], ["backmarking", "spare", /no check is needed|only against/], ["arc-consistency", "strike", /Strikes out/]]) {
    const { step } = trace("6", "--task", "all", "-s", solver).find((line) => line.kind === kind);
    await open(page, `${race}&race-step=${step}`);
    await assertRace(page, "6 --task all", step);
    assert.match(await text(page, `#race .lane:has(h3:has-text("${solver}")) .doing`), words);
  }
});

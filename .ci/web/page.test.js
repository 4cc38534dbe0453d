// What the report and the playground share, and what the report alone has.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { HOSTILE, address, columnsOf, command, engine, grouped, nqueens, onPage, open, places, playground, settle, text, values } from "./browser.js";
import { assertAccessible, assertFits } from "./looks.js";
import { assertRace, assertRepairs, lanes, trace } from "./races.js";

const IN_REPORT = { skip: Boolean(playground) && "only the report has this" };

onPage("stepping a race by keyboard follows the solvers", async (page) => {
  await page.selectOption("#race-n", "5");
  await page.selectOption("#race-goal", "all");
  await page.focus("#race-forward");
  for (let clock = 1; clock <= 60; clock++) {
    await page.keyboard.press("Enter");
    await assertRace(page, "5", clock);
  }
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await assertRace(page, "5", 59);
  await page.waitForURL(/race-step=59$/);
});

onPage("scrubbing either way follows every solver that finds all solutions", async (page) => {
  await page.selectOption("#race-goal", "all");
  for (const box of await page.$$("#race-solvers input:enabled")) {
    await box.check();
    await settle(page);
    const end = Number(await page.getAttribute("#race-clock", "max"));
    for (const clock of [end, 7, Math.ceil(end / 2)]) {
      await page.fill("#race-clock", String(clock));
      await assertRace(page, "6", clock);
    }
  }
});

onPage("every lane ends on the true total", async (page) => {
  await page.selectOption("#race-goal", "all");
  const solvers = await values(page, "#race-solvers input:enabled");
  assert.ok(solvers.includes("symmetric") && solvers.includes("cell-scan"));
  for (const size of ["4", "5", "6", "7", "8"]) {
    const total = nqueens("count", size).trim();
    for (let first = 0; first < solvers.length; first += 4) {
      await open(page, `race&race-n=${size}&race-goal=all&race-step=end&race-solvers=${solvers.slice(first, first + 4)}`);
      for (const { solver, figures } of await lanes(page, "race", ["solutions"])) assert.deepEqual(figures, [total], `${solver} at n = ${size}`);
    }
  }
});

onPage("a lane past its recording says so, and shows no figure as a total", async (page) => {
  await open(page, "race&race-n=8&race-goal=all&race-solvers=cell-scan,bitmask&race-step=500000");
  const [long, short] = await lanes(page, "race", ["tried"]);
  assert.match(long.figures[0], /^≥/);
  assert.match(await text(page, "#race .lane:first-child"), /too long to record.*So far/);
  assert.deepEqual(short.figures, ["2056"]);
}, IN_REPORT);

onPage("a race plays and pauses, and jumps to the next solution", async (page) => {
  await open(page, "race&race-goal=all&race-solvers=row-wise,dlx");
  await page.click("#race-play");
  await page.waitForFunction(() => document.getElementById("race-clock").value >= 3);
  await page.click("#race-play");
  const pausedAt = await page.inputValue("#race-clock");
  await page.waitForTimeout(400);
  assert.equal(await page.inputValue("#race-clock"), pausedAt);

  await page.fill("#race-clock", "0");
  const solutions = ["row-wise", "dlx"].flatMap((solver) => trace("6", "-s", solver)).filter(({ kind }) => kind === "solution");
  for (const step of new Set(solutions.map(({ step }) => step).sort((a, b) => a - b))) {
    await page.click("#race-next");
    assert.equal(await page.inputValue("#race-clock"), String(step));
  }
  assert.equal(await page.getAttribute("#race-next", "aria-disabled"), "true");
});

onPage("a lane gives its solver's reasons, and the race a verdict", async (page) => {
  const { step, line, index } = trace("6", "-s", "dlx").find(({ kind }) => kind === "dead-end");
  await open(page, `race&race-goal=all&race-solvers=row-wise,bitmask,dlx&race-step=${step}`);
  assert.ok((await text(page, "#race .lane:last-child .doing")).includes(`${line} ${index} has no safe square left`));
  const [slow, fast] = ["row-wise", "dlx"].map((solver) => trace("6", "-s", solver).at(-1).step);
  const verdict = await text(page, "#race-verdict");
  assert.ok(verdict.startsWith(`dlx does the least work: ${grouped(fast)} steps`), verdict);
  assert.ok(verdict.includes(`row-wise takes ${grouped(slow)} steps: ${(slow / fast).toFixed(1)} times as many as dlx`), verdict);
  assert.match(verdict, /fewest safe squares first.*742 squares in vain; bitmask tries only safe ones/);
});

const onView = (page) => page.$$eval("main > section:not([hidden]), .lesson:not([hidden])", (parts) => parts.map(({ id }) => id));

onPage("the address holds one moment, for a link and for the Back button", async (page) => {
  const moment = async () => ({
    place: await onView(page),
    controls: await values(page, "section:not([hidden]) :is(select, input:checked, input[type=range])"),
    boards: await columnsOf(page, "section:not([hidden]) .board"),
    words: await page.innerText("section:not([hidden])"),
  });
  const start = await moment();
  await page.check('#race-solvers [value="forward-checking:order=fewest"]');
  await page.selectOption("#race-n", "8");
  await page.fill("#race-clock", "123");
  const chosen = await moment();
  const link = page.url();
  assert.notDeepEqual(chosen, start);

  await page.goto("about:blank");
  await page.goBack();
  assert.deepEqual(await moment(), chosen);
  await page.click('#menu [href="#trees"]');
  await page.selectOption("#trees-right", "symmetric");
  await page.click('#menu [href="#race"]');
  assert.deepEqual(await moment(), chosen);
  for (let choices = 0; choices < 5; choices++) await page.goBack();
  assert.deepEqual(await moment(), start);

  await page.goto("about:blank");
  await page.goto(link);
  assert.deepEqual(await moment(), chosen);
  assert.equal(await text(page, "#complaints"), "");
  await open(page, "race&race-n=99&race-step=-1e999&race-speed=0&race-solvers=<img src=x>,,");
  assert.deepEqual(await moment(), start);
  assert.match(await text(page, "#complaints"), /race-n “99”.*<img src=x>.*race-speed.*race-step/);
  await open(page, "%");
  assert.match(await text(page, "#complaints"), /no part called “%”/);
  assert.deepEqual(await onView(page), [playground ? "board" : "race"]);
});

onPage("one section is on view at a time, and the menu stays in view", async (page) => {
  for (const link of await page.$$("#menu a")) {
    await link.focus();
    await page.keyboard.press("Enter");
    assert.deepEqual(await onView(page), [(await link.getAttribute("href")).slice(1)]);
    assert.equal(await link.getAttribute("aria-current"), "page");
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "H2");
    await page.evaluate(() => scrollTo(0, 1e6));
    assert.ok((await link.boundingBox()).y >= 0);
  }
});

onPage("a solver's name leads to its lesson, which survives a reload", async (page) => {
  for (const [place, name] of [["race", ".lane"], ["race", "#race-verdict"], ["trees", ".card"], ["repair", "tbody"], ["measurements", playground ? "p" : "tbody"]]) {
    await open(page, place);
    const link = page.locator(`#${place} ${name} a`).first();
    const lesson = ["lessons", `lesson-${(await link.textContent()).split(":")[0]}`];
    await link.click();
    assert.deepEqual(await onView(page), lesson);
    await page.reload();
    assert.deepEqual(await onView(page), lesson);
  }
});

onPage("every link of the page leads somewhere, and a race that it names is shown and plays within a minute", async (page) => {
  for (const place of await places(page)) await open(page, place);
  await open(page, "race");
  for (const link of new Set(await page.$$eval("a", (links) => links.map((link) => link.getAttribute("href"))))) {
    assert.equal(await page.locator(link.split("&")[0]).count(), 1, link);
    const solvers = new URLSearchParams(link).get("race-solvers");
    if (!solvers || link.includes("race-n=own")) continue;
    await page.selectOption("#race-speed", "1");
    await page.click(`a[href="${link}"]`);
    assert.deepEqual((await values(page, "#race-solvers :checked")).sort(), solvers.split(",").sort());
    const seconds = (await page.getAttribute("#race-clock", "max")) / (await page.inputValue("#race-speed"));
    assert.ok(seconds > 15 && seconds < 60, `${link}: ${seconds}`);
  }
});

for (const [screen, viewport] of [["a desk", { width: 1280, height: 720 }], ["a phone", { width: 360, height: 640 }]]) {
  onPage(`on ${screen}, a shared link opens on the boards`, async (page) => {
    for (const race of ["race", "repair"]) {
      await page.goto("about:blank");
      await open(page, `${race}&${race}-step=3`);
      for (const part of [`#${race}-play`, `#${race} .lane .board`]) {
        const { y, height } = await page.locator(part).first().boundingBox();
        assert.ok(y >= 0 && y + height <= viewport.height, `${part} at ${y}`);
      }
    }
  }, { viewport });
}

onPage("a race plays on through a resize, and stops when its section is left", async (page) => {
  await open(page, "repair&repair-speed=20");
  await page.click("#repair-play");
  await page.waitForFunction(() => document.getElementById("repair-clock").value >= 3);
  await page.evaluate(() => {
    const slider = document.getElementById("repair-clock");
    window.steps = [];
    const note = () => requestAnimationFrame(note, window.steps.push(Number(slider.value)));
    note();
  });
  const wide = await page.getAttribute("#repair-chart svg", "viewBox");
  await page.setViewportSize({ width: 700, height: 720 });
  await page.waitForSelector(`#repair-chart svg:not([viewBox="${wide}"])`);
  await page.waitForFunction(() => window.steps.at(-1) > window.steps[0] + 5);
  const steps = await page.evaluate(() => window.steps);
  assert.deepEqual(steps, steps.toSorted((a, b) => a - b));
  assert.equal(await text(page, "#repair-play"), "Pause");

  await page.click('#menu [href="#odds"]');
  const left = await page.inputValue("#repair-clock");
  await page.click('#menu [href="#repair"]');
  assert.deepEqual([await page.inputValue("#repair-clock"), await text(page, "#repair-play")], [left, "Play"]);
});

onPage("a box that is changed for the reader says why", async (page) => {
  const status = () => text(page, "#race-solvers-status");
  assert.equal(await status(), "");
  await page.check('#race-solvers [value="dlx"]');
  assert.match(await status(), /^cell-scan was unticked to make room/);
  await open(page, "race&race-solvers=hlm,dlx");
  await page.click('#race-solvers [value="dlx"]');
  assert.match(await status(), /^dlx stays ticked/);
  await page.selectOption("#race-goal", "all");
  assert.match(await status(), /^hlm was unticked, since it finds one solution only. cell-scan was ticked/);
  await page.selectOption("#race-goal", "first");
  assert.match(await status(), /^hlm is ticked again.* cell-scan was unticked/);
});

onPage("recordings may come late and out of order, or not at all", async (page) => {
  await open(page, "race&race-goal=all");
  await page.evaluate(`{
    const { answer } = source;
    window.waiting = [];
    source.answer = (question) => new Promise((resolve, reject) =>
      waiting.push(() => (question.board.n === 4 ? reject(new Error("out of memory")) : resolve(answer(question)))));
  }`);
  const release = () => page.evaluate(async () => {
    for (const answer of window.waiting.splice(0).reverse()) await new Promise((done) => setTimeout(done, 0, answer()));
  });
  await page.locator("#race-n").selectOption("8");
  await page.locator("#race-n").selectOption("5");
  assert.equal(await page.getAttribute("#race", "aria-busy"), "true");
  await release();
  await page.fill("#race-clock", "40");
  await assertRace(page, "5", 40);
  await page.locator("#race-n").selectOption("4");
  await release();
  assert.match(await text(page, "#race .trouble"), /out of memory/);
  assert.ok(await page.isHidden("#race-lanes"));
}, IN_REPORT);

onPage("the queens and rims of symmetric are those of its trace, in the verdict and in its tree", async (page) => {
  const queens = trace("6", "-s", "symmetric").filter(({ kind }) => kind === "place");
  const rims = queens.filter(({ square }) => square[0] === 0).length;
  await open(page, "race&race-goal=all&race-solvers=bitmask,symmetric");
  assert.match(await text(page, "#race-verdict"), new RegExp(`where symmetric places ${queens.length}\\..*only symmetric places the queens on the rim`));
  await open(page, "trees&trees-right=symmetric");
  assert.ok((await text(page, "#trees-right-figure")).includes(`Each of its ${rims} teeth is one rim`));
  assert.equal(await page.locator("#trees-left-figure .comb").count(), 0);
});

onPage("where a tree is too large, both are shown by the queens at each depth", async (page) => {
  await open(page, "trees&trees-n=8&trees-left=permutation&trees-right=row-wise");
  assert.deepEqual(await page.locator("#trees-right-figure .figure").allTextContents(), ["8", "42", "140", "344", "568", "550", "312", "92"]);
  assert.match(await text(page, "#trees-left-figure"), /109,600 queens placed, 40,228 dead ends, 92 solutions/);
  assert.match(await text(page, "#trees-verdict"), /53 times as many queens/);
});

onPage("a repair is said to be stuck, or to get out, only on a local minimum", async (page) => {
  const seen = new Set();
  for (const seed of [0, 2, 3]) {
    await open(page, `repair&repair-seed=${seed}&repair-solvers=hill-climbing,annealing`);
    for (const moment of await page.locator("#repair-moments li:has(a)").allTextContents()) {
      const [, solver, step] = moment.replaceAll(",", "").match(/^(\S+) .*step\s(\d+)/);
      await page.fill("#repair-clock", String(step - 1));
      const board = (await lanes(page, "repair", [])).find((lane) => lane.solver === solver);
      const input = board.queens.map((queen) => queen.split(",")[1]).join(" ");
      const shown = JSON.parse(execFileSync(command, ["show", "-", "--moves", "--json", "--input-format", "list"], { input }));
      assert.ok(shown.best_pairs >= shown.pairs && shown.pairs > 0, moment);
      seen.add(`${solver} ${moment.includes("is stuck") ? "is stuck" : "gets out"}`);
    }
  }
  assert.deepEqual([...seen].sort(), ["annealing gets out", "hill-climbing is stuck"]);
});

onPage("two trees have the nodes of their solvers' searches", async (page) => {
  await open(page, "trees");
  const solvers = await values(page, "#trees-right option");
  assert.ok(solvers.length >= 8);
  for (const solver of solvers) {
    await open(page, `trees&trees-n=5&trees-right=${solver}`);
    const picture = nqueens("trace", "5", "-s", solver, "--tree-svg", "-");
    for (const [mark, inPicture] of [[".dead", /node dead-end/g], [".solved", /node solution/g]]) {
      assert.equal(await page.locator(`#trees-right-figure ${mark}`).count(), picture.match(inPicture)?.length ?? 0, solver);
    }
    assert.ok((await text(page, "#trees-right-figure .aside")).includes(`${picture.match(/node dead-end/g)?.length ?? 0} dead end`), solver);
    const profile = nqueens("trace", "5", "-s", solver, "--profile", "--json").trim().split("\n").map((line) => grouped(JSON.parse(line).nodes));
    assert.deepEqual((await page.locator("#trees-verdict tr:last-child td").allTextContents()).slice(0, -1), profile.slice(1), solver);
  }
});

onPage("the race of repairs shows the attacking pairs of the solvers' own runs", async (page) => {
  for (const clock of [0, 1, 5, 120, 1_000_000]) {
    await open(page, `repair&repair-n=8&repair-seed=1&repair-step=${clock}`);
    assert.ok((await page.locator("#repair .lane").count()) >= 5);
    await assertRepairs(page, "8 --seed 1", clock);
  }
});

onPage("a solver that guesses races with the seed that is chosen", async (page) => {
  assert.ok(await page.isHidden("#race-seed"));
  await open(page, "race&race-n=8&race-solvers=las-vegas,dlx&race-seed=3&race-step=12");
  assert.equal(await page.inputValue("#race-seed"), "3");
  await assertRace(page, "8 --seed 3", 12);
});

onPage("the construction picks its case from n, and shows the other's clash", async (page) => {
  await open(page, "construction");
  const sizes = await values(page, "#construction-n option");
  assert.ok(sizes.length > 12);
  for (const size of sizes) {
    await page.selectOption("#construction-n", size);
    assert.deepEqual(await columnsOf(page, "#construction .finished .board"), [nqueens("one", size, "-s", "hlm").trim()]);
    const failing = ["B", "A", null][Math.floor(size / 2) % 3];
    assert.deepEqual(await page.locator("#construction article:has(.attack):has(mark) h3").allTextContents(), failing ? [`Case ${failing} fails ✗`] : []);
  }
});

onPage("any light half and any dark half make a solution, as in the lesson", async (page) => {
  await open(page, "split&split-n=12");
  const lesson = (await text(page, "#lesson-checkerboard")).replace(/ +/g, " ");
  const [light, dark] = [await values(page, "#split-light option"), await values(page, "#split-dark option")];
  const joined = new Set();
  for (const [first, second] of light.flatMap((first) => dark.map((second) => [first, second]))) {
    await page.selectOption("#split-light", first);
    await page.selectOption("#split-dark", second);
    for (const half of await columnsOf(page, "#split-figure figure:not(:last-child) .board")) assert.ok(lesson.includes(half), half);
    joined.add(...(await columnsOf(page, "#split-figure figure:last-child .board")));
  }
  execFileSync(command, ["verify", "-"], { input: [...joined].join("\n") });
  assert.ok(joined.size > light.length + dark.length);
  assert.ok((await text(page, "#split-saving")).includes(`${light.length + dark.length} halves counts ${light.length} × ${dark.length} = ${joined.size} solutions`));
});

onPage("the classes and the odds are those of the command", async (page) => {
  assert.deepEqual(await columnsOf(page, "#classes-list .board"), nqueens("all", "8", "--unique").trim().split("\n"));
  assert.equal(await page.getAttribute("#odds-map td", "title"), nqueens("odds", "8", "--at", "0,0").split("\n")[0]);
});

onPage("every solver has its lesson, and each that can be traced a race", async (page) => {
  const { solvers } = JSON.parse(nqueens("solvers", "--json"));
  const racing = await values(page, "fieldset input");
  for (const { name, takes } of solvers) {
    assert.ok((await text(page, `#lesson-${name}`)).length > 500, name);
    assert.equal(racing.includes(name), takes.includes("trace"), name);
  }
});

onPage("the grids have a key and conclusions, and a user's solver is in them as text", async (page) => {
  assert.ok((await page.locator("#measurements dt").count()) > 0);
  assert.equal(await page.locator(".measured:not(:has(.conclusion))").count(), 0);
  assert.equal(await page.locator(".measured:has(th:text-is('growth')):not(:has(.growth))").count(), 0);
  for (const place of ["#growth svg", "#measurements table"]) {
    assert.ok((await page.locator(place).allTextContents()).join().includes(HOSTILE), place);
  }
  assert.equal(await page.locator("img").count(), 0);
  assert.ok(statSync(new URL(address)).size < 3_000_000);
}, IN_REPORT);

/** The lessons are all made alike, so two stand for the rest. */
const isPlainLesson = (place) => /^lesson-(?!dlx|hlm)/.test(place);

/** Every section and lesson, with the settings that crowd it most. */
async function everyView(page, look) {
  const crowded = "race-n=8&race-goal=all&race-step=999999&race-solvers=cell-scan,permutation,symmetric,forward-checking:order=fewest&repair-step=3";
  const others = ["trees&trees-n=8&trees-left=permutation&trees-right=symmetric", "trees&trees-right=symmetric", "race&race-goal=all&race-n=3"];
  // Each lesson is the same in every run of these tests, so one run looks at them all.
  const isSampled = playground || engine !== "chromium";
  const parts = (await places(page)).filter((place) => !isSampled || !isPlainLesson(place));
  for (const hash of [...parts.map((place) => `${place}&${crowded}`), ...others]) {
    await open(page, hash);
    await look(hash);
  }
}

for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", viewport: { width: 360, height: 640 } }]) {
  onPage(`axe finds no fault in the ${options.colorScheme}`, async (page) => {
    await everyView(page, async (hash) => {
      if (!isPlainLesson(hash)) await assertAccessible(page, hash);
    });
  }, options);
}

onPage("on a phone nothing is cut off and no word is broken, and it is dark when asked", async (page) => {
  await everyView(page, () => assertFits(page));
  await page.evaluate(() => scrollTo(0, 2000));
  await page.click("#to-menu");
  assert.ok((await page.locator("#menu").boundingBox()).y >= 0);
  const [red] = (await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).match(/\d+/);
  assert.ok(red < 64);
}, { viewport: { width: 340, height: 700 }, colorScheme: "dark" });

// Opens one edition of the page in one browser.
//
// NQUEENS is the command under test. PLAYGROUND is the folder of a playground, which is served on
// this machine; without it a report is made, and opened as a file. ENGINE is chromium or firefox.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const { NQUEENS: command = "nqueens", PLAYGROUND: playground, ENGINE: engine = "chromium" } = process.env;
export const nqueens = (...words) => execFileSync(command, words, { encoding: "utf8", maxBuffer: 1 << 28 });
export const HOSTILE = "</script><img src=x>&lt;";

function writeReport() {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-page-"));
  after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "report.html");
  nqueens("report", "-o", file, "--budget", "6", "--task", "count", "--name", HOSTILE, "--", command, "count", "{n}");
  return pathToFileURL(file).href;
}

/** As the plainest host would: below the root, and knowing no type but HTML. */
async function servePlayground() {
  const FILES = { "/class/": ["index.html", "text/html"], "/class/solvers.wasm": ["solvers.wasm", "application/octet-stream"] };
  const server = createServer((request, response) => {
    const [name, type] = FILES[request.url.split("?")[0]] ?? [];
    if (name) response.writeHead(200, { "content-type": type }).end(readFileSync(join(playground, name)));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/class/`;
}

const find = (...names) => execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], { encoding: "utf8" }).trim();

/** Neither browser may look up a name, so neither calls its maker. */
const LAUNCHERS = {
  chromium: () => chromium.launch({
    executablePath: find("chromium", "chromium-browser"),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run", "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  }),
  // This drives a stock Firefox. Playwright is pinned, since 1.66 needs a command that the ESR lacks.
  firefox: (isDark) => firefox.launch({
    channel: "moz-firefox",
    executablePath: find("firefox-esr", "firefox"),
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      // Playwright loses a page that the Back button takes from the cache, so none is kept there.
      "browser.sessionhistory.max_total_viewers": 0,
      // Nor can it give one page a colour scheme.
      "layout.css.prefers-color-scheme.content-override": isDark ? 0 : 1,
    },
  }),
};

export const address = playground ? await servePlayground() : writeReport();
const browsers = {};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

async function newPage(options) {
  const isDark = options.colorScheme === "dark";
  const page = await (browsers[isDark] ??= await LAUNCHERS[engine](isDark)).newPage(options);
  assert.equal(await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches), isDark);
  return page;
}

/** Waits until the section on view has been drawn. */
export const settle = (page) => page.evaluate(async () => {
  while (document.querySelector("[aria-busy]")) await new Promise((done) => setTimeout(done, 5));
});

/** These methods of a page wait for the drawing that they cause. Those of a locator do not. */
function makePatient(page) {
  for (const name of ["goto", "reload", "goBack", "click", "check", "selectOption", "fill"]) {
    const act = page[name].bind(page);
    page[name] = (...words) => act(...words).then(() => settle(page));
  }
}

/** A test that also fails on any console message, and on any request to another place. */
export function onPage(name, body, { start = "race", skip = false, ...options } = {}) {
  test(name, { skip, timeout: 180_000 }, async () => {
    const page = await newPage(options);
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(address) || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
    makePatient(page);
    try {
      await open(page, start);
      await body(page, faults);
    } finally {
      await page.close();
    }
    assert.deepEqual(faults, []);
  });
}

export const open = (page, hash) => page.goto(`${address}#${hash}`);
export const text = async (page, selector) => (await page.textContent(selector)).replaceAll("\u00a0", " ");
export const values = (page, selector) => page.$$eval(selector, (controls) => controls.map(({ value }) => value));
export const grouped = (number) => Number(number).toLocaleString("en");
export const places = (page) => page.$$eval("main > section, .lesson", (parts) => parts.map(({ id }) => id));

/** The columns of each board's queens, as `nqueens` prints a solution. */
export const columnsOf = (page, selector) => page.$$eval(selector, (boards) => boards.map((board) =>
  [...board.querySelectorAll('use[href="#queen"]')].sort((a, b) => a.y.baseVal.value - b.y.baseVal.value).map((queen) => queen.x.baseVal.value).join(" ")));

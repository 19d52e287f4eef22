// Opens the pages that the built program prints in headless Chromium, and uses them as a student
// would. `make test-page` runs this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 740, height: 360 } };

const folder = mkdtempSync(join(tmpdir(), "dfsudoku-page-"));
const tabs = new Map(); // by device
let browser;
let fileCount = 0;

function findChromium() {
  const places = process.env.PATH.split(delimiter).flatMap((place) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(place, name)),
  );
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  assert.ok(found, "put chromium on PATH, or name it in CHROMIUM");
  return found;
}

before(async () => {
  // With no graphics card Chromium would emulate one, which costs more than drawing without it.
  const args = ["--disable-quic", "--disable-gpu"];
  browser = await chromium.launch({ executablePath: findChromium(), args });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

function dfsudoku(args, locale = "C.UTF-8") {
  const env = { HOME: folder, LANG: locale };
  return execFileSync(process.env.DFSUDOKU, args, { env, maxBuffer: Infinity, stdio: "pipe" });
}

function fileOf(contents, extension) {
  const path = join(folder, `${fileCount++}.${extension}`);
  writeFileSync(path, contents);
  return path;
}

/** A new tab costs several processes, so the tests share one for each device. */
async function tabFor(device) {
  if (!tabs.has(device)) {
    const page = await browser.newPage({ ...device, offline: true });
    const events = [];
    page.on("pageerror", (error) => events.push(error.message));
    page.on("console", (message) => message.type() === "error" && events.push(message.text()));
    page.on("request", (request) => events.push(request.url()));
    tabs.set(device, { page, events });
  }
  return tabs.get(device);
}

/** The test fails if the page has an error, or asks for anything besides itself. */
async function open(t, args, { locale, device = DESKTOP } = {}) {
  const url = pathToFileURL(fileOf(dfsudoku(["trace", "--html", ...args], locale), "html")).href;
  const { page, events } = await tabFor(device);
  t.after(() => assert.deepEqual(events.splice(0), [url]));
  await page.goto(url);
  return page;
}

const text = (page, selector) => page.locator(selector).textContent();
const count = (page, selector) => page.locator(`${selector}:visible`).count();

test("the first lesson goes line by line, and each return is seen", async (t) => {
  const page = await open(t, ["lesson-1"]);
  assert.equal(await page.title(), "One line at a time");
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight");
  assert.match(await text(page, "#code .current"), /for digit in 1\.\.9/);
  assert.equal(await text(page, "#reason"), "The loop sets digit to 1.");
  assert.match(await text(page, "#stack"), /cell=r5c2digit=1/);
  await page.keyboard.press("End");
  assert.match(await text(page, "#reason"), /the stack is empty/);
  for (let calls = 1; calls <= 4; calls++) {
    await page.keyboard.press("ArrowLeft");
    assert.equal(await count(page, "#stack li"), calls);
    assert.match(await text(page, "#stack li:last-child"), /returns true/);
  }
});

test("at every step the board and the stack follow from the program's own trace", async (t) => {
  const page = await open(t, ["lesson-3"]);
  const board = [...dfsudoku(["convert", "lesson-3"]).toString().trim()];
  const guesses = [];
  const expected = [];
  for (const line of dfsudoku(["trace", "lesson-3", "--rejects"]).toString().trim().split("\n")) {
    const [verb, name, digit] = line.split(" ");
    const cell = name && (name[1] - 1) * 9 + (name[3] - 1);
    if (verb === "place") {
      board[cell] = digit;
      guesses.push(`cell=${name}digit=${digit}`);
    } else if (verb === "retreat") {
      board[cell] = ".";
      guesses.pop();
    }
    // A rejected digit, and one that is taken back, stay in view for their own step.
    expected.push({ board: board.map((own, i) => (i === cell ? digit : own)).join(""), guesses: [...guesses] });
  }
  const shown = await page.evaluate((steps) => {
    const all = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
    const seen = [];
    document.body.hidden = true; // only the text is read, so no step need be laid out
    document.getElementById("end").click();
    for (let step = steps; step > 0; step--) {
      const digits = all("#board td").map((digit) => digit || ".");
      seen.unshift({ board: digits.join(""), guesses: all("#stack div:last-child").slice(0, -1) });
      document.getElementById("back").click();
    }
    return seen;
  }, expected.length);
  assert.deepEqual(shown, expected);
  assert.equal(await text(page, "#step"), "step 0");
});

test("keys, buttons, the slider and the tree reach the same step", async (t) => {
  const page = await open(t, ["lesson-2"]);
  const picture = () => page.locator("main").innerHTML();
  await page.keyboard.press("d");
  assert.match(await text(page, "#reason"), /Dead end: r1c9/);
  await page.click("#forward");
  assert.equal(await text(page, "#reason"), "search() returned false, so 8 in r1c6 is taken back.");
  const byKey = await picture();
  await page.click("#end");
  assert.equal(await count(page, "#tree g"), 1 + 15);
  assert.equal(await count(page, "#tree .failed"), 5);
  await page.locator("#slider").fill("20");
  assert.equal(await picture(), byKey);
  await page.locator("#tree g", { hasText: "r1c3=2" }).click();
  assert.equal(await text(page, "#step"), "step 2");
  await page.selectOption("#pace", "moves");
  await page.click("#forward");
  assert.equal(await text(page, "#step"), "step 10");
  await page.selectOption("#pace", "lines");
  assert.match(await text(page, "#reason"), /8 goes into r1c6/);
});

test("the arrows still step after a choice from a list, and Space ticks a box", async (t) => {
  const page = await open(t, ["lesson-4"]);
  await page.focus("#pace");
  await page.keyboard.press("ArrowRight");
  assert.equal(await text(page, "#step"), "step 1");
  assert.equal(await page.inputValue("#pace"), "steps");
  await page.focus("#candidates");
  await page.keyboard.press(" ");
  assert.equal(await count(page, "#board small"), 0);
});

test("a run stops at each solution, and goes on when it is asked to", async (t) => {
  const page = await open(t, ["lesson-8"]);
  await page.selectOption("#speed", "200");
  await page.click("#run");
  await page.getByText("This is solution 1.").waitFor();
  await page.keyboard.press("n");
  await page.getByText("This is solution 2.").waitFor();
  await page.click("#next-solution");
  await page.getByText("there are exactly 2 solutions").waitFor();
  assert.equal(await count(page, "#next-solution"), 0);
});

test("a race has both of its searches, with their candidates", async (t) => {
  const page = await open(t, ["lesson-10"]);
  assert.equal(await text(page, "#board tr:nth-child(2) td:nth-child(3)"), "1246");
  await page.uncheck("#candidates");
  assert.equal(await count(page, "#board small"), 0);
  await page.click("#end");
  assert.match(await text(page, "#counters"), /placed 172/);
  await page.selectOption("#strategy", "fast");
  await page.click("#end");
  assert.match(await text(page, "#counters"), /placed 26/);
});

test("a long run says where it is cut", async (t) => {
  const page = await open(t, ["anti-backtracking", "--limit", "1200"]);
  assert.match(await page.locator("#notice").innerText(), /cut at step 1,200/);
  await page.keyboard.press("End");
  assert.equal(await text(page, "#step"), "step 1,200");
});

test("a student's trace shows its own lines, and its illegal move", async (t) => {
  const trace = fileOf("<b>My solver</b>\r\nplace r1c3 1\r\nplace r1c4 1\r\nplace r1c6 2\r\n", "txt");
  const page = await open(t, ["wikipedia", "--trace", trace]);
  assert.equal(await text(page, "#notice-text"), "The first illegal move is at line 3.");
  assert.equal(await text(page, "#code li:first-child"), "1 <b>My solver</b>");
  await page.keyboard.press("ArrowRight");
  assert.equal(await text(page, "#step"), "line 2");
  await page.keyboard.press("i");
  assert.equal(await text(page, "#reason"), "It puts 1 in r1c4, but row 1 already has one at r1c3.");
  assert.equal(await text(page, "#code .current"), "3 place r1c4 1");
});

test("a title and a lesson's text stay text", async (t) => {
  const words = `</title></script><b id="bold">"Q&amp;A" {{data}} <!-- 'é'`;
  const puzzle = dfsudoku(["convert", "lesson-1"]);
  const lesson = `# dfsudoku lesson, format 1\n# title: ${words}\n#\n# ${words}\n#\n# More.\n${puzzle}`;
  const page = await open(t, [fileOf(lesson, "txt")]);
  assert.equal(await page.title(), words);
  assert.equal(await text(page, "h1"), words);
  assert.deepEqual(await page.locator("#text p").allTextContents(), [words, "More."]);
  assert.equal(await count(page, "#bold"), 0);
});

for (const [locale, device] of [["C.UTF-8", PHONE], ["zh_CN.UTF-8", PHONE], ["C.UTF-8", PHONE_ON_ITS_SIDE]]) {
  const { width, height } = device.viewport;
  test(`on a phone of ${width}x${height}, in ${locale}, the board, the code and the buttons are in view`, async (t) => {
    const page = await open(t, ["lesson-1"], { locale, device });
    const place = await page.locator("#forward").boundingBox();
    assert.ok(place.height >= 44 && place.y + place.height <= height);
    for (let i = 0; i < 6; i++) await page.touchscreen.tap(place.x + 5, place.y + 5);
    assert.match(await text(page, "#reason"), locale.startsWith("zh") ? /调用自己/ : /calls itself/);
    assert.equal(await page.getAttribute("html", "lang"), locale.startsWith("zh") ? "zh-CN" : "en");
    const [board, code, buttons] = await Promise.all(
      ["#board", "#code", "#console"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(board.y >= 0 && board.width >= 200 && code.y + code.height <= buttons.y);
    const tooWide = await page.evaluate((most) =>
      [...document.querySelectorAll("html, #code, #stack, #controls")]
        .filter((element) => element.scrollWidth > Math.min(element.clientWidth, most))
        .map((element) => element.id),
      width,
    );
    assert.deepEqual(tooWide, []);
  });
}

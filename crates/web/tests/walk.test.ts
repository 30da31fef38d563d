// A seeded random walk. After each step, the answer on the screen must be the command's for the
// position on the screen.

import type { Page } from "@playwright/test";
import { expect, middleOf, open, rowsOf, settled, test, toolkit } from "./page";

const STEPS = Number(process.env.WALK_STEPS ?? 40);
const SEED = Number(process.env.WALK_SEED ?? 1);

type Pick = <T>(items: readonly T[]) => T;

/** The multiplier and the modulus are those of MINSTD. */
function picker(seed: number): Pick {
  return (items) => items[(seed = (seed * 48271) % 2147483647) % items.length]!;
}

interface Walk {
  path: string;
  keys: Record<string, string>;
  /** The names of the buttons and links that may be tapped. */
  taps: RegExp;
  /** A field's label, and what may be typed there. */
  texts: [string | RegExp, string[]][];
  /** Compares the screen with the command, and tells whether it had an answer. */
  check: (page: Page) => Promise<boolean>;
}

const has = async (page: Page, selector: string) => (await page.locator(selector).count()) > 0;

function gridCheck(verb: string, rules: (page: Page) => Promise<string>): Walk["check"] {
  return async (page) => {
    if (!(await has(page, ".headline h2, .instruction"))) return false;
    const solved = toolkit(`${verb} solve --json ${await rules(page)}`, await rowsOf(page));
    const { solvable, length } = JSON.parse(solved) as { solvable: boolean; length: number };
    if (await has(page, ".instruction")) {
      const caption = await page.locator(".instruction + p").innerText();
      const [, next, all] = /Move (\d+) of (\d+)/.exec(caption) ?? ["", "1", "0"];
      expect(Number(all) - Number(next) + 1, caption).toBe(length);
    } else {
      expect(await page.locator(".headline h2").innerText()).toContain(
        solvable ? "can be" : "cannot be",
      );
    }
    return true;
  };
}

/** The reason of an unsolvable board stands alone, so its goal is taken from the link. */
async function tileGoal(page: Page) {
  const linked = new URLSearchParams(page.url().split("?")[1]).get("goal") ?? "standard";
  const goal = (await has(page, ".goal")) ? await rowsOf(page, "The goal") : linked;
  return `--goal ${goal.replaceAll(" ", ",")}`;
}

async function pegCheck(page: Page) {
  if (!(await has(page, ".advice h2"))) return false;
  const rows = await page
    .locator(".played li:has(.code[role=img]) .row")
    .evaluateAll((rows) =>
      rows.map(
        (row) =>
          `${[...row.querySelectorAll(".peg")].map((peg) => peg.textContent).join(" ")} ${row.querySelector(".marks")!.ariaLabel}`,
      ),
    );
  const colours = (await page.locator(".palette .peg").allTextContents()).join(",");
  const rules = `--colours ${colours} --length ${await page.locator(".slots button").count()}`;
  const count = Number(toolkit(`mastermind count ${rules}`, [rows.length, ...rows].join("\n")));
  const answer = count === 0 ? "No code fits" : `${count.toLocaleString("en")} code`;
  expect((await page.locator(".advice h2").innerText()).slice(0, answer.length)).toBe(answer);
  return true;
}

const TABS = "Set up|Play|Solution|Show the solution|Show why|Play it|Undo|Move|Next →|Swap.*";
const WALKS: Walk[] = [
  {
    path: "/tiles",
    keys: { size: "2x3", goal: "1 2 3/4 5 0" },
    taps: new RegExp(`^(${TABS}|[1-3]|gap)$`),
    texts: [
      ["Rows", ["2", "3", "x"]],
      [/^The solved board/, ["0 1 2/3 4 5", "AB/C_", "1 2"]],
      [/copied|^Tap your pieces/, ["2 1", "0 3"]],
    ],
    check: gridCheck("fifteen", tileGoal),
  },
  {
    path: "/blocks",
    keys: { board: "X X a/b . .", goal: ". . ./. X X" },
    taps: new RegExp(`^(${TABS})$`),
    texts: [],
    check: gridCheck("blocks", () => Promise.resolve("--goal .../.XX")),
  },
  {
    path: "/permutation",
    keys: { config: "magic-squares" },
    taps: new RegExp(`^(${TABS}|[1-3ABC])$`),
    texts: [[/copied|^Tap your pieces/, ["21", "876"]]],
    check: gridCheck("permutation", () => Promise.resolve("--config magic-squares")),
  },
  {
    path: "/mastermind",
    keys: { rows: "BBGG 1 1" },
    taps: /^(Solve|Play|Use it|Add row|Undo|Repair.*|blue)$/,
    texts: [
      ["Colours", ["BGKYR", "BGKYROW", "B-"]],
      ["Pegs", ["3", "4"]],
    ],
    check: pegCheck,
  },
];

async function step(page: Page, walk: Walk, pick: Pick) {
  const kind = pick(["tap", "tap", "tap", "tap", "type", "type", "board", "back"]);
  if (kind === "back" && (await page.evaluate("navigation.canGoBack"))) return page.goBack();
  if (kind === "board" && (await has(page, ".hands:not(.drawing)"))) {
    const { x, y } = await middleOf(page, [pick([0, 1]), pick([0, 1])]);
    return page.touchscreen.tap(x, y);
  }
  const controls = page
    .getByRole("button", { name: walk.taps })
    .or(page.getByRole("link", { name: walk.taps }));
  if (kind !== "type" || walk.texts.length === 0) return pick(await controls.all()).tap();
  await page
    .locator("summary")
    .evaluateAll((all) => all.forEach((it) => it.parentElement!.setAttribute("open", "")));
  const [label, texts] = pick(walk.texts);
  const field = page.getByRole("textbox", { name: label, exact: true });
  if ((await field.count()) === 0) return;
  await field.selectText();
  await page.keyboard.type(pick(texts));
  // Half of the time a tab follows at once, while the engine is still reading the text.
  if (pick([true, false]))
    await pick(
      await page
        .locator(".tabs a")
        .all()
        .then((all) => all.slice(0, 2)),
    ).tap();
}

for (const walk of WALKS) {
  test(`every answer on a random walk from ${walk.path} is the command's`, async ({ page }) => {
    const pick = picker(SEED);
    await page.addInitScript(
      `{ let n = ${SEED}; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }`,
    );
    await open(page, walk.path, walk.keys);
    await settled(page);
    let answers = 0;
    for (let count = 0; count < STEPS; count++) {
      await step(page, walk, pick);
      await settled(page);
      answers += Number(await walk.check(page));
    }
    expect(answers).toBeGreaterThan(STEPS / 5);
  });
}

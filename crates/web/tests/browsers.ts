// The main jobs in Firefox and WebKit, through their WebDriver servers.

import { spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import { toolkit } from "./page";

const PORT = 4180;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const BROWSERS = {
  Firefox: {
    driver: ["geckodriver", "--port", `${PORT}`],
    options: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${PORT}`],
    options: {},
  },
};

async function call<T>(path: string, body?: object, method = body ? "POST" : "GET"): Promise<T> {
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
  return value;
}

async function mainJobs(session: string, site: string) {
  const run = <T>(script: string) =>
    call<T>(`${session}/execute/sync`, { script: `return ${script}`, args: [] });
  const open = (link: string) => call(`${session}/url`, { url: `${site}#${link}` });
  const shows = (text: string) => expect.poll(() => run("document.body.innerText")).toContain(text);
  const find = (value: string) =>
    call<Record<string, string>>(`${session}/element`, { using: "xpath", value });
  async function press(...names: string[]) {
    for (const name of names) {
      const element = await find(`(//button|//a)[.="${name}" or @aria-label="${name}"]`);
      await call(`${session}/element/${element[ELEMENT]}/click`, {});
    }
  }
  const act = (type: string, actions: object[]) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const type = (text: string) =>
    act(
      "key",
      [...text].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]),
    );

  await open("/mastermind");
  await press("blue", "blue", "green", "green", "Add row");
  await shows("256 codes left");

  await open("/tiles?size=3x3&v=1");
  await shows("It can be solved");
  await type("413705826");
  await press("Show the solution");
  await shows("Move 1 of 8 moves, proved shortest");
  const fit = await run<number[]>(
    `[document.querySelector(".board").offsetHeight, innerHeight - document.querySelector(".panel").getBoundingClientRect().bottom]`,
  );
  expect(fit[0]).toBeGreaterThan(150);
  expect(fit[1]).toBeGreaterThanOrEqual(0);

  await open("/blocks/play?config=rush-hour&board=XX./...&v=1");
  await shows("0 moves");
  const { x, y } = await run<DOMRect>(
    `document.querySelector(".board svg").getBoundingClientRect().toJSON()`,
  );
  await act("pointer", [
    { type: "pointerMove", x: Math.round(x + 30), y: Math.round(y + 30) },
    { type: "pointerDown", button: 0 },
    { type: "pointerMove", origin: "pointer", x: 90, y: 0 },
    { type: "pointerUp", button: 0 },
  ]);
  await shows("Solved!");

  await open("/blocks/solve?config=ane-rouge&v=1");
  await shows("Move 1 of 81 moves, proved shortest");
  await open("/permutation/solve?config=magic-squares&board=2+6+8+4/1+3+7+5&v=1");
  await shows("Move 1 of 7 moves, proved shortest");

  await open("/mastermind/riddles?config=lock&count=2&seed=1&v=1");
  await expect
    .poll(() => run(`document.querySelector("iframe")?.srcdoc`))
    .toBe(toolkit("mastermind sheet --config lock --count 2 --seed 1"));

  await expect.poll(() => run("Boolean(navigator.serviceWorker.controller)")).toBe(true);
  await call(`${session}/refresh`, {});
  await press("Solve");
  await shows("256 codes left");
}

for (const [name, { driver, options }] of Object.entries(BROWSERS)) {
  test(`the main jobs work in ${name}`, async ({ baseURL }) => {
    // In a group of its own, so that its browser and its display end with it.
    const server = spawn(driver[0]!, driver.slice(1), { detached: true, stdio: "ignore" });
    try {
      await expect(() => call("/status")).toPass({ timeout: 30_000 });
      const { sessionId, capabilities } = await call<{
        sessionId: string;
        capabilities: { browserVersion: string };
      }>("/session", {
        capabilities: { alwaysMatch: { ...options, timeouts: { implicit: 30_000 } } },
      });
      console.log(`${name} ${capabilities.browserVersion}`);
      const session = `/session/${sessionId}`;
      await mainJobs(session, baseURL!).finally(() => call(session, undefined, "DELETE"));
    } finally {
      process.kill(-server.pid!);
    }
  });
}

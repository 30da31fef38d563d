import {
  board,
  drag,
  drop,
  expect,
  expectBoard,
  heading,
  keys,
  open,
  paste,
  press,
  settled,
  swipe,
  tap,
  test,
} from "./page";

const KLOTSKI = "a X X b/a X X b/c d d e/c f g e/h . . i";

test("a preset gets its shortest solution", async ({ page }) => {
  await open(page, "/blocks", { config: "dads" });
  await page.getByLabel("Preset").selectOption("ane-rouge");
  await press(page, "Solution");
  await expectBoard(page, KLOTSKI);
  await expect(page.getByText("Move 1 of 81 moves, proved shortest")).toBeVisible();
});

test("an import takes neither the goal nor the rules of the puzzle before", async ({ page }) => {
  await open(page, "/blocks", { config: "rush-hour" });
  await expect(page.getByText("Pieces keep to their lanes; exit on the right.")).toBeInViewport();
  await paste(page, "XXa\nb..\n\n...\n.XX");
  await expectBoard(page, "X X a/b . .");
  await expect(page.getByText("Pieces slide any way.")).toBeVisible();
  await expect(heading(page, "It can be solved")).toBeVisible();
  await page.getByLabel("Pieces move only along their length").tap();
  await expect(heading(page, "It cannot be solved")).toBeVisible();
  await paste(page, "XXaa\nXXbb\ncd..\nefgg\nefhh\n\n....\n....\n....\nXX..\nXX..");
  await paste(page, "aXXb\naXXb\ncdde\ncfge\nh..i\n\n....\n....\n....\n.XX.\n.XX.");
  await press(page, "Show the solution");
  await expect(page.getByText("Move 1 of 81 moves, proved shortest")).toBeVisible();
});

test("a Rush Hour card takes only cars, which keep to their lanes", async ({ page }) => {
  await open(page, "/blocks", { config: "ane-rouge" });
  await press(
    page,
    "Empty Rush Hour card",
    "Rows: one fewer",
    "Rows: one fewer",
    "Columns: one fewer",
  );
  await expectBoard(page, ". . . . ./. . . . ./. . . . ./. . . . .");
  await tap(page, [0, 0], [1, 0]);
  await expect(page.getByRole("alert")).toContainText("must point at the exit");
  await tap(page, [1, 0], [1, 1]);
  for (const end of [
    [2, 0],
    [3, 1],
    [2, 3],
  ]) {
    await tap(page, [2, 0], end);
    await expect(page.getByRole("alert")).toContainText("two or three cells in a line");
  }
  await tap(page, [0, 3], [1, 3]);
  await expectBoard(page, ". . . B ./X X . B ./. . . . ./. . . . .");
  await press(page, "Play it");
  await expect(heading(page, "0 moves")).toBeVisible();
  await expect(page.locator(".exit")).toBeVisible();
  await swipe(page, [1, 0], [3, 0]);
  await swipe(page, [0, 3], [-0.3, 3]);
  await press(page, "Hint");
  await expect(page.getByText("Hint: slide B down 2. The goal is 2 moves away.")).toBeVisible();
  await swipe(page, [0, 3], [2, 3]);
  await swipe(page, [1, 1], [1, 4]);
  await expect(page.locator(".win")).toHaveText("Solved!2 your moves2 the best");
});

test("a layout with a wall and goals is drawn, by pointer and by keys", async ({ page }) => {
  await open(page, "/blocks", { board: ". . ./. . ./. . ." });
  await drag(page, [0, 0], [1, 0]);
  await keys(page, "Enter ArrowRight Enter");
  await expectBoard(page, "B . ./B B ./. . .");
  await expect(heading(page, "It needs a goal")).toBeVisible();
  await tap(page, [0, 2], [0, 2]);
  await page.getByLabel("Goal", { exact: true }).tap();
  await tap(page, [0, 0], [1, 1], [0, 2], [0, 2]);
  await expect(page.locator(".ghost text")).toHaveText(["C", "B"]);
  await expect(heading(page, "It can be solved")).toBeVisible();
  await page.getByLabel("Wall").tap();
  await tap(page, [0, 1], [2, 0]);
  await expect(heading(page, "It cannot be solved")).toBeVisible();
  await page.getByLabel("Erase").tap();
  await tap(page, [1, 1]);
  await expectBoard(page, ". # C/. . ./# . .");
  await press(page, "Undo");
  await expectBoard(page, "B # C/B B ./# . .");
  await press(page, "Remove the goal");
  await expect(heading(page, "It needs a goal")).toBeVisible();
});

test("a swipe over the editor scrolls, and an edit keeps the preset's goal", async ({ page }) => {
  await open(page, "/blocks", { config: "ane-rouge", board: KLOTSKI });
  await page.getByLabel("Erase").tap();
  await swipe(page, [4, 0], [1, 0]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.reload();
  await expectBoard(page, KLOTSKI);
  await page.getByLabel("Move", { exact: true }).tap();
  await tap(page, [3, 1], [4, 1]);
  await expectBoard(page, "a X X b/a X X b/c d d e/c . g e/h f . i");
  await press(page, "Show the solution");
  await expect(page.getByText(/Move 1 of 8\d moves, proved shortest/)).toBeVisible();
});

test("blocks are played by keys alone", async ({ page }) => {
  await open(page, "/blocks/play", { board: "XXa/b..", goal: ".../.XX" });
  await board(page).waitFor();
  await keys(page, "Space");
  await expect(page.getByText("b is picked")).toBeAttached();
  await keys(page, "ArrowRight ArrowRight");
  await expectBoard(page, "X X a/. . b");
  await expect(heading(page, /^1 move$/)).toBeVisible();
});

test("the link of a game whose piece has a comma in its name can be opened", async ({ page }) => {
  await open(page, "/blocks/play", { config: 'puzzle="blocks"\nstart="a,b . ."\ngoal=". . a,b"' });
  await tap(page, [0, 0]);
  await settled(page);
  await page.reload();
  await expectBoard(page, ". a,b .");
});

test("a card is pasted as a word, and a config with a door is dropped", async ({ page }) => {
  await open(page, "/blocks", { config: "rush-hour" });
  await paste(page, "ooBoooooBoooAABooooooooooooooooooooo");
  await expectBoard(
    page,
    ". . B . . ./. . B . . ./A A B . . ./. . . . . ./. . . . . ./. . . . . .",
  );
  await drop(
    page,
    "door.toml",
    'puzzle = "blocks"\ndoors = { "-" = "X" }\nstart = "a-./X-."\ngoal = ".../..X"',
  );
  await expectBoard(page, "a - ./X - .");
  await expect(page.getByText("only X may pass -")).toBeVisible();
  await expect(heading(page, "It can be solved")).toBeVisible();
});

// The frame: which puzzle and screen the link names, and the way to the others.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { keysOf, linkTo, pathOf, useLink } from "./address";
import { useJob } from "./engine/work";
import { Home } from "./Home";
import { type Puzzle, PUZZLES, type Screen } from "./screens";
import { Problem, Status } from "./ui/Status";

const TITLE = "Puzzle toolkit";

/** Where each puzzle was left, so that a look at another loses nothing. */
const latest = new Map<Puzzle, string>();

function start({ screens, usual }: Puzzle): string {
  return linkTo(screens[0].path, usual);
}

function Afresh({ link }: { link: string }): JSX.Element {
  return (
    <a class="button afresh" href={`#${link}`}>
      Start afresh
    </a>
  );
}

function Workspace({
  puzzle,
  screen,
  link,
}: {
  puzzle: Puzzle;
  screen: Screen;
  link: string;
}): JSX.Element {
  const look = useJob("look", [link]);
  const keys = keysOf(link);
  const shared = Object.fromEntries(puzzle.shared.map((key) => [key, keys[key] ?? ""]));
  const tabs = useMemo(
    () =>
      puzzle.screens.map((it) =>
        it === screen ? link : linkTo(it.path, { ...shared, ...it.keys?.() }),
      ),
    [link],
  );
  const drawn = screen.draw(look);
  if (!look.failure) latest.set(puzzle, link);
  return (
    <>
      <nav class="tabs" aria-label={puzzle.name}>
        {puzzle.screens.map((it, index) => (
          <a key={it.path} href={`#${tabs[index]}`} aria-current={it === screen && "page"}>
            {it.name}
          </a>
        ))}
      </nav>
      <main key={screen.path}>
        <h1 class="unseen">
          {puzzle.name}: {screen.name}
        </h1>
        {drawn ?? <Status work={look} />}
        {!drawn && look.failure && <Afresh link={start(puzzle)} />}
      </main>
    </>
  );
}

export function App(): JSX.Element {
  const link = useLink();
  const path = pathOf(link);
  const puzzle = PUZZLES.find(({ screens }) => screens.some((screen) => screen.path === path));
  const screen = puzzle?.screens.find((screen) => screen.path === path);
  useEffect(() => {
    document.title = puzzle && screen ? `${puzzle.name}: ${screen.name} · ${TITLE}` : TITLE;
  }, [screen]);
  return (
    <>
      <header>
        <a class="brand" href="#/" aria-label={`${TITLE}: home`}>
          <img src="icon.svg" alt="" width={32} height={32} />
          <span>{TITLE}</span>
        </a>
        <nav aria-label="Puzzles">
          {PUZZLES.map((it) => (
            <a
              key={it.name}
              href={`#${it === puzzle ? link : (latest.get(it) ?? start(it))}`}
              aria-current={it === puzzle}
            >
              {it.name}
            </a>
          ))}
        </nav>
      </header>
      {puzzle && screen ? (
        <Workspace key={puzzle.name} puzzle={puzzle} screen={screen} link={link} />
      ) : (
        <main>
          {path.length > 1 && (
            <Problem
              failure={{ cause: "This link is damaged: it names no screen of this page." }}
            />
          )}
          <Home />
        </main>
      )}
    </>
  );
}

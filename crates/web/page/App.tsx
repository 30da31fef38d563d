// The frame: which puzzle and screen the link names, and the way to the others.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useJob } from "./engine/work";
import { Home } from "./Home";
import { type Puzzle, PUZZLES, type Screen } from "./screens";
import { notice, perform, whenValid } from "./state/actions";
import { go, lastOfPuzzle, useLink } from "./state/address";
import { linkTo, pathOf } from "./state/link";
import { toScreen } from "./state/tabs";
import { share } from "./ui/export";
import { Go } from "./ui/Go";
import { Import } from "./ui/Import";
import { Notice, Problem, Status } from "./ui/Status";

const TITLE = "Puzzle toolkit";

function Tabs({ puzzle, screen }: { puzzle: Puzzle; screen: Screen }): JSX.Element {
  return (
    <nav class="tabs" aria-label={puzzle.name}>
      {puzzle.screens.map((it) => (
        <Go
          key={it.path}
          to={(link) => (it === screen ? link : toScreen(it.path, link))}
          aria-current={it === screen && "page"}
        >
          {it.name}
        </Go>
      ))}
      <button
        class="bare share"
        aria-label="Share"
        onClick={() => void perform(whenValid((link) => void share(link)))}
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M10 12.5V2.5M6.5 6L10 2.5 13.5 6M6 9H4v8.5h12V9h-2" />
        </svg>
        <span>Share</span>
      </button>
    </nav>
  );
}

function Workspace({ puzzle, screen }: { puzzle: Puzzle; screen: Screen }): JSX.Element {
  const link = useLink();
  const usual = link === screen.path && puzzle.usual ? linkTo(link, puzzle.usual) : undefined;
  useLayoutEffect(() => void (usual && go(usual, "replace")), [usual]);
  const look = useJob("look", usual ? null : [link]);
  const { failure } = look;
  return (
    <>
      <h1 class="unseen">
        {puzzle.name}: {screen.name}
      </h1>
      {(!failure?.is_damaged && screen.draw(look)) ||
        (failure ? <Problem failure={{ ...failure, is_damaged: true }} /> : <Status work={look} />)}
    </>
  );
}

export function App(): JSX.Element {
  const path = pathOf(useLink());
  const isHere = (screen: Screen): boolean => [screen.path, screen.formerPath].includes(path);
  const puzzle = PUZZLES.find(({ screens }) => screens.some(isHere));
  const screen = puzzle?.screens.find(isHere);
  useEffect(() => {
    document.title = puzzle && screen ? `${puzzle.name}: ${screen.name} · ${TITLE}` : TITLE;
  }, [screen]);
  const otherName = (root: string): string | undefined =>
    PUZZLES.find((it) => it !== puzzle && it.screens[0].path === `/${root}`)?.name;
  return (
    <>
      <header>
        <Go class="brand" to={() => "/"} aria-label={`${TITLE}: home`}>
          <img src="icon.svg" alt="" width={28} height={28} />
          <span>{TITLE}</span>
        </Go>
        <nav class="puzzles" aria-label="Puzzles">
          {PUZZLES.map(({ name, screens: [{ path }] }) => (
            <Go
              key={name}
              to={() => lastOfPuzzle(path) ?? path}
              aria-current={name === puzzle?.name}
            >
              {name}
            </Go>
          ))}
        </nav>
        {puzzle && screen && <Tabs puzzle={puzzle} screen={screen} />}
      </header>
      <Notice />
      <Main key={screen?.path}>
        {puzzle && screen ? (
          <Workspace puzzle={puzzle} screen={screen} />
        ) : (
          <>
            {path.length > 1 && (
              <Problem
                failure={{ cause: "This link is damaged: it names no screen.", is_damaged: true }}
              />
            )}
            <Home />
          </>
        )}
      </Main>
      <Import example={(puzzle ?? PUZZLES[0]).example} otherName={otherName} />
    </>
  );
}

function Main({ children }: { children: JSX.Element }): JSX.Element {
  return <main aria-busy={Boolean(notice.use().busy)}>{children}</main>;
}

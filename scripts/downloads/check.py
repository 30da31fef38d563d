"""Tries each download as a user would: check.py FOLDER all|native VERSION TARGET GLIBC

Everything is unpacked in a temporary folder, and runs with an empty path, so with no Rust.
"""

import functools
import hashlib
import http.server
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import urllib.request
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
WINDOWS = sys.platform == "win32"
EXE = ".exe" if WINDOWS else ""
COMPLETIONS = ["toolkit.bash", "_toolkit", "toolkit.fish", "toolkit.elv", "toolkit.ps1"]
# The quoted name of an asset, unless it is a key: the WebAssembly imports have one such.
REFERENCE = re.compile(r"""["'`](?:\./)?([\w-]+\.(?:js|css|wasm|json|png|svg))["'`](?!:)""")
COUNT_IN_BROWSER = """
const [executablePath, address] = process.argv.slice(1);
require("@playwright/test").chromium.launch({ executablePath }).then(async (browser) => {
  const page = await browser.newPage();
  await page.goto(address + "#/mastermind?rows=BBGG+1+1&v=1");
  await page.getByRole("heading", { name: "208 codes left" }).waitFor();
  await browser.close();
});
"""


class Release(NamedTuple):
    version: str
    target: str
    glibc: str


def require(condition: object, problem: str) -> None:
    if not condition:
        sys.exit(f"error: {problem}")


def expect(actual: object, expected: object) -> None:
    require(actual == expected, f"expected {expected!r}, got {actual!r}")


def run(program: "str | Path", *arguments: "str | Path", stdin: str = "", status: int = 0) -> str:
    environment = {**os.environ, "PATH": os.path.abspath("empty"), "TOOLKIT_CACHE_DIR": "cache"}
    environment.pop("PYTHONPATH", None)
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(
        command, input=stdin, env=environment, capture_output=True, encoding="utf-8"
    )
    problem = f"{command} ended with status {done.returncode}\n{done.stdout}{done.stderr}"
    require(done.returncode == status, problem)
    return done.stdout.strip()


def unpack(file: Path) -> Path:
    """Returns the one folder that the archive holds, which is named after it."""
    name = file.name.removesuffix(".zip").removesuffix(".tar.gz")
    parent = Path(tempfile.mkdtemp(dir=Path.cwd()))
    if file.suffix == ".zip":
        shutil.unpack_archive(file, parent)
    else:
        subprocess.run(["tar", "-xzf", "-"], input=file.read_bytes(), cwd=parent, check=True)
    expect(os.listdir(parent), [name])
    return parent / name


def check_licences(folder: Path, library: str) -> None:
    # Where git makes no symbolic links, a crate's LICENSE holds only a path.
    same = (folder / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()
    require(same, f"{folder / 'LICENSE'} is not the licence")
    if library:
        notices = (folder / "LICENSE-THIRD-PARTY").read_text("utf-8")
        require(f"\n{library} v" in notices, f"{folder} lacks the licence of {library}")


def check_glibc(binary: Path, release: Release) -> None:
    if not release.target.endswith("-linux-gnu"):
        return

    def number(version: str) -> list[int]:
        return [int(part) for part in version.split(".")]

    versions = re.findall(r"GLIBC_([\d.]+)", run("readelf", "--version-info", binary))
    needed = max(versions, key=number)
    message = f"{binary.name} needs glibc {needed}"
    require(number(needed) <= number(release.glibc), f"{message}, not {release.glibc}")
    print(message)


def check_jobs(toolkit: Path, release: Release) -> None:
    def job(line: str, stdin: str = "", status: int = 0) -> str:
        return run(toolkit, *line.split(), stdin=stdin, status=status)

    expect(job("--version").split()[-1], release.version)
    expect(job("mastermind count", "ZPMD 2 1\nPMDB 1 3"), "2")
    expect(job("fifteen solvable --board 123/456/870", status=1), "unsolvable")
    board = job("fifteen generate --seed 1")
    expect(" ".join(board.split()), "13 12 3 7 1 2 15 8 0 10 9 5 4 14 6 11")
    expect(job("fifteen solvable", board), "solvable")
    game = job("mastermind generate --unique --seed 3")
    expect(" ".join(game.split()), "4 MZPM 0 2 MMMZ 1 1 SMBD 2 0 ZDPZ 0 2")
    expect(job("mastermind count", game), "1")


def check_man_pages(folder: Path, release: Release) -> None:
    """Follows the references from the first page, which must reach every page and no others."""
    reached, names = set(), ["toolkit"]
    while names:
        name = names.pop()
        reached.add(f"{name}.1")
        page = (folder / f"{name}.1").read_text("utf-8").replace("\\-", "-")
        title = re.search(rf"^\.TH {name} 1 .*{re.escape(release.version)}", page, re.MULTILINE)
        require(title and ".SH SYNOPSIS" in page, f"{name}.1 is not a man page of this version")
        names += re.findall(rf"^({name}-[\w-]+)\(1\)$", page, re.MULTILINE)
    expect(reached, set(os.listdir(folder)))
    require("toolkit-mastermind-count.1" in reached, "the verbs have no man pages")


def check_completions(folder: Path) -> None:
    for name in COMPLETIONS:
        require("solvable" in (folder / name).read_text("utf-8"), f"{name} lacks the verbs")
    if not WINDOWS:
        script = 'source "$1"; COMP_WORDS=(toolkit fif) COMP_CWORD=1; _toolkit toolkit fif toolkit'
        script += '; echo "${COMPREPLY[@]}"'
        expect(run("bash", "-c", script, "bash", folder / "toolkit.bash"), "fifteen")


def check_archive(file: Path, release: Release) -> None:
    folder = unpack(file)
    toolkit = folder / f"toolkit{EXE}"
    check_licences(folder, "clap")
    check_glibc(toolkit, release)
    check_jobs(toolkit, release)
    expect(run(toolkit, "mastermind", "count", folder / "examples/krlogika.dat"), "2")
    check_man_pages(folder / "man1", release)
    check_completions(folder / "completions")


def check_wheel(file: Path, release: Release) -> None:
    require("-abi3-" in file.name, f"{file.name} is for only one version of Python")
    require("-linux_" not in file.name, f"PyPI would refuse {file.name}")
    environment = Path(tempfile.mkdtemp(dir=Path.cwd()))
    run(sys.executable, "-m", "venv", environment)
    programs = environment / ("Scripts" if WINDOWS else "bin")
    python = programs / f"python{EXE}"
    run(python, "-m", "pip", "install", "--no-index", "--disable-pip-version-check", file)
    run(python, "-m", "doctest", ROOT / "crates/python/DESCRIPTION.md")
    check_jobs(programs / f"toolkit{EXE}", release)

    engine = Path(run(python, "-c", "import puzzle_toolkit._engine as e; print(e.__file__)"))
    check_glibc(engine, release)
    require(engine.with_name("py.typed").exists(), "the wheel lacks py.typed")
    check_licences(next(engine.parents[1].glob("puzzle_toolkit-*.dist-info/licenses")), "pyo3")


def check_source(file: Path, release: Release) -> None:
    """That it compiles is already known: the wheel and the command were built from it."""
    folder = unpack(file)
    check_licences(folder, "")
    for name in ["Cargo.lock", "docs/python.md"]:
        require((folder / name).exists(), f"{file.name} lacks {name}")


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: object) -> None:
        pass


def fetch_references(address: str) -> set[str]:
    """Fetches the page and each file that it leads to, and returns their names."""
    client = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    fetched: set[str] = set()
    names = {"index.html"}
    while names:
        name = names.pop()
        fetched.add(name)
        try:
            content = client.open(address + name).read()
        except OSError as error:
            sys.exit(f"error: the site refers to {name}: {error}")
        if name.endswith((".html", ".js", ".json", ".css")):
            names |= set(REFERENCE.findall(content.decode())) - fetched
    return fetched


def check_site(file: Path, release: Release) -> None:
    folder = unpack(file)
    check_licences(folder, "preact")
    # Not at the root, as the page must work from any path.
    handler = functools.partial(QuietHandler, directory=str(folder.parent))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        files = {name for name in os.listdir(folder) if not name.startswith("LICENSE")}
        expect(fetch_references(address), files)
        if chromium := os.environ.get("CHROMIUM") or shutil.which("chromium"):
            command = ["node", "--eval", COUNT_IN_BROWSER, chromium, address]
            counted = subprocess.run(command, cwd=ROOT / "crates/web").returncode == 0
            require(counted, "the page did not count in Chromium")
            print("the page counts in Chromium")
        else:
            print("warning: the page was not run, as there is no `chromium` and no $CHROMIUM")
        server.shutdown()


def check_sums(out: Path, files: list[Path]) -> None:
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}" for file in files]
    expect(sorted((out / "SHA256SUMS").read_text("utf-8").splitlines()), sorted(lines))


def main(out: Path, mode: str, release: Release) -> None:
    version, archive = release.version, "zip" if WINDOWS else "tar.gz"
    checks = {
        f"puzzle-toolkit-{version}-{release.target}.{archive}": check_archive,
        "puzzle_toolkit-*.whl": check_wheel,
    }
    if mode == "all":
        checks[f"puzzle_toolkit-{version}.tar.gz"] = check_source
        checks[f"puzzle-toolkit-{version}-site.zip"] = check_site

    files = []
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        try:
            for pattern, check in checks.items():
                found = list(out.glob(pattern))
                require(len(found) == 1, f"expected one {pattern}, found {len(found)}")
                check(found[0], release)
                print(f"{found[0].name} ({found[0].stat().st_size / 1e6:.1f} MB): works")
                files += found
        finally:
            # Windows cannot remove the current folder.
            os.chdir(ROOT)
    check_sums(out, files)
    print("SHA256SUMS: matches")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2], Release(*sys.argv[3:]))

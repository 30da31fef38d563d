"""Prints the licences of the libraries in a download: notices.py CRATE TARGET [NPM_FOLDER]

Most of them require that their text goes with every copy, compiled ones included.
"""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LICENCE_FILES = ("license", "licence", "copying", "copyright", "notice", "unlicense")


class Library(NamedTuple):
    name: str
    licence: str
    folder: Path


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def crates(crate: str, target: str) -> Iterator[Library]:
    tree = cargo("tree", "-p", crate, "--target", target, "--edges=normal", "--prefix=none")
    used = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", "--filter-platform", target))
    for package in metadata["packages"]:
        name = f"{package['name']} v{package['version']}"
        if package["source"] and name in used:
            yield Library(name, package["license"], Path(package["manifest_path"]).parent)


def npm_packages(folder: Path) -> Iterator[Library]:
    lock = json.loads((folder / "package-lock.json").read_bytes())
    for path, package in lock["packages"].items():
        if path and not package.get("dev"):
            name = f"{path.removeprefix('node_modules/')} v{package['version']}"
            yield Library(name, package["license"], folder / path)


def main(crate: str, target: str, npm_folder: str = "") -> None:
    libraries = list(crates(crate, target))
    if npm_folder:
        libraries += npm_packages(Path(npm_folder))

    print("This download is built with these libraries, and with Rust's (MIT OR Apache-2.0).\n")
    users = defaultdict(list)
    for library in sorted(libraries):
        print(f"{library.name}: {library.licence}")
        for file in sorted(library.folder.iterdir()):
            if file.is_file() and file.name.lower().startswith(LICENCE_FILES):
                users[file.read_text("utf-8", "replace").strip("\n")].append(library.name)
    for text, names in users.items():
        print("", "=" * 80, *names, "", text, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Packs a folder into OUT, and updates the checksums there: pack.py FOLDER OUT zip|tar.gz

Git Bash has no `zip`, and the `tar` and checksum programs of Linux and macOS differ.
"""

import hashlib
import shutil
import sys
import tarfile
from pathlib import Path


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Unpacked by root, a file would otherwise belong to whoever has the builder's user ID."""
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


def main(folder: Path, out: Path, kind: str) -> None:
    if kind == "zip":
        shutil.make_archive(str(out / folder.name), "zip", folder.parent, folder.name)
    else:
        with tarfile.open(out / f"{folder.name}.tar.gz", "w:gz") as archive:
            archive.add(folder, folder.name, filter=without_owner)

    sums = out / "SHA256SUMS"
    files = sorted(file for file in out.iterdir() if file != sums)
    lines = (f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
    sums.write_bytes("".join(lines).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])

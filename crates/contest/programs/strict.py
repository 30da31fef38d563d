def require(holds: bool, fault: str) -> None:
    """Rejects the input, with the status that the package format gives to that."""
    if not holds:
        print(fault)
        raise SystemExit(43)


def lines_of(data: bytes) -> list[str]:
    require(data.endswith(b"\n"), "the last line must end in a line feed")
    return data.decode(errors="replace").split("\n")[:-1]


def number(word: str, least: int, most: int) -> int:
    is_plain = word.isascii() and word.isdigit() and (word == "0" or word[0] != "0")
    if not (is_plain and len(word) < 10 and least <= int(word) <= most):
        require(False, f"expected a number from {least} to {most}, not {word[:20]!a}")
    return int(word)

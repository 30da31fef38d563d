class Rules:
    """What one subtask allows."""

    def __init__(self, stated: str, length: int, colours: str, gap: str, not_first: str) -> None:
        # The line that its inputs start with, if there is one.
        self.stated = stated
        self.length = length
        self.colours = colours.split(" ")
        # What stands between the pegs of a code.
        self.gap = gap
        # The colour that no secret starts with, if any.
        self.not_first = not_first

    def pegs_of(self, code: str) -> list[str]:
        """The colours that a code starts with. One may take several characters."""
        pegs = []
        while starts := [name for name in self.colours if code.startswith(name)]:
            pegs.append(max(starts, key=len))
            code = code[len(pegs[-1] + self.gap) :]
        return pegs


# The rules of each subtask, with its least and its most clues.
SUBTASKS = [
    (Rules("", 4, "M Z B S P D", "", ""), 1, 8),
]
REPEATS = True
WHITES = True

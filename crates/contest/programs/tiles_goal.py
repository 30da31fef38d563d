def goal(rows: int, cols: int) -> list[int]:
    """The solved board in reading order. The blank is 0."""
    return [*range(1, rows * cols), 0]

def goal(rows: int, cols: int) -> list[int]:
    """The solved board in reading order: a clockwise spiral that ends with 0."""
    cells = [0] * (rows * cols)
    row, col, down, right = 0, 0, 0, 1
    for tile in range(1, rows * cols):
        cells[row * cols + col] = tile
        is_inside = 0 <= row + down < rows and 0 <= col + right < cols
        if not is_inside or cells[(row + down) * cols + col + right]:
            down, right = right, -down
        row, col = row + down, col + right
    return cells

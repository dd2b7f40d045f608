"""Write can_join, and then test it. 写好 can_join，然后测试：

lianliankan check matcher.py:can_join
"""


def can_join(grid, a, b):
    """Can the tiles at a and b be joined? a 和 b 两张牌能连上吗？

    a and b are (row, column). They are two different tiles of one kind. grid[row][column] is 0
    for an empty cell. The board starts at grid[1][1], and has an empty ring around it.

    Return True or False. Instead of True you may return the path: [a, corner, ..., b].
    """
    return False  # Your code goes here. 在这里写你的代码。


# Does your code expect another sort of board? Set these, and check matcher.py:adapted instead.
# 如果你的代码用另一种方式表示棋盘，请修改这些开关，并改为测试 matcher.py:adapted。
# For one fixed size, add --size ROWSxCOLUMNS to the command. What you print is ignored.
BLANK = 0  # What an empty cell holds: 0, -1 or None.
RING = True  # False: the grid has no ring, and starts at grid[0][0].
X_FIRST = False  # True: a cell is (x, y), which is (column, row). The grid stays grid[y][x].


def adapted(grid, a, b):
    offset, order = 0 if RING else 1, -1 if X_FIRST else 1
    if not RING:
        grid = [row[1:-1] for row in grid[1:-1]]
    grid = [[kind or BLANK for kind in row] for row in grid]
    a, b = ((row - offset, column - offset)[::order] for row, column in (a, b))
    answer = can_join(grid, a, b)
    if isinstance(answer, list | tuple):
        return [(first + offset, second + offset)[::order] for first, second in answer]
    return answer

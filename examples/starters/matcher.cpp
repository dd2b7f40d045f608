// Write canJoin, and then test it. 写好 canJoin，然后测试：
//
//     lianliankan check matcher.cpp
//
// That needs g++. With another compiler, build it yourself and check the program: matcher.exe.
#include <iostream>
#include <utility>
#include <vector>

// Does your code expect another sort of board? Set these. 棋盘的表示方式不同时，修改这些开关。
const int BLANK = 0;         // What an empty cell holds: 0 or -1.
const bool RING = true;      // false: the grid has no ring, and starts at grid[0][0].
const bool X_FIRST = false;  // true: a cell is (x, y), which is (column, row); still grid[y][x].
const int ROWS = 0, COLUMNS = 0;  // If your code has one fixed size. Add --size to the command.
const bool QUIET = false;         // true: drop what your code writes to std::cout.

using Grid = std::vector<std::vector<int>>;
using Path = std::vector<std::pair<int, int>>;

// Can the tiles at (r1, c1) and (r2, c2) be joined? 这两张牌能连上吗？
// They are two different tiles of one kind. The board starts at grid[1][1], and has an empty ring
// around it. To have your path checked too, add its cells or its corners to `path`.
bool canJoin(Grid& grid, int r1, int c1, int r2, int c2, Path& path) {
    return false;  // Your code goes here. 在这里写你的代码。
}

// The rest talks to `check`, and needs no change. 以下代码不用修改。
int main() {
    std::ostream answers(std::cout.rdbuf());
    if (QUIET) std::cout.setstate(std::ios::failbit);
    const int ring = RING ? 1 : 0, offset = 1 - ring;
    int rows, columns, r1, c1, r2, c2;
    while (std::cin >> rows >> columns >> r1 >> c1 >> r2 >> c2) {
        if (ROWS && (rows != ROWS || columns != COLUMNS)) {
            std::cerr << "Add --size " << ROWS << "x" << COLUMNS << std::endl;
            return 1;
        }
        Grid grid(rows + 2 * ring, std::vector<int>(columns + 2 * ring, BLANK));
        for (int cell = 0, kind; cell < rows * columns && std::cin >> kind; cell++) {
            if (kind) grid[cell / columns + ring][cell % columns + ring] = kind;
        }
        if (X_FIRST) std::swap(r1, c1), std::swap(r2, c2);
        Path path;
        bool joined = canJoin(grid, r1 - offset, c1 - offset, r2 - offset, c2 - offset, path);
        answers << "\n@ " << (joined ? 1 : 0);
        if (!joined) path.clear();
        for (auto point : path) {
            if (X_FIRST) std::swap(point.first, point.second);
            answers << " " << point.first + offset << " " << point.second + offset;
        }
        answers << std::endl;
    }
}

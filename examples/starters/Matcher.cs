// Write CanJoin, and then test it. 写好 CanJoin，然后测试：
//
//     lianliankan check Matcher.cs
//
// That needs csc on Windows, or Mono's mcs. Or build it yourself and check the program: Matcher.exe.
using System;
using System.Collections.Generic;
using System.IO;

class Matcher
{
    // Does your code expect another sort of board? Set these. 棋盘的表示方式不同时，修改这些开关。
    static readonly int BLANK = 0; // What an empty cell holds: 0 or -1. For null, call WithNulls.
    static readonly bool RING = true; // false: the grid has no ring, and starts at grid[0, 0].
    static readonly bool X_FIRST = false; // true: a cell is (x, y), or (column, row); still grid[y, x].
    static readonly int ROWS = 0, COLUMNS = 0; // If your code has one fixed size. Add --size to the command.
    static readonly bool QUIET = false; // true: drop what your code writes to the console.

    // Can the tiles at (r1, c1) and (r2, c2) be joined? 这两张牌能连上吗？
    // They are two different tiles of one kind. The board starts at grid[1, 1], and has an empty ring
    // around it. To have your path checked too, add its cells or its corners to `path`, each as
    // new[] { row, column }.
    static bool CanJoin(int[,] grid, int r1, int c1, int r2, int c2, List<int[]> path)
    {
        return false; // Your code goes here. 在这里写你的代码。
    }

    // The rest talks to `check`, and needs no change. 以下代码不用修改。
    static int?[,] WithNulls(int[,] grid)
    {
        var copy = new int?[grid.GetLength(0), grid.GetLength(1)];
        for (int r = 0; r < grid.GetLength(0); r++)
            for (int c = 0; c < grid.GetLength(1); c++)
                if (grid[r, c] != BLANK) copy[r, c] = grid[r, c];
        return copy;
    }

    static int Main()
    {
        TextWriter answers = Console.Out;
        if (QUIET) Console.SetOut(TextWriter.Null);
        int ring = RING ? 1 : 0, offset = 1 - ring, first = X_FIRST ? 1 : 0, second = 1 - first;
        for (string line; (line = Console.ReadLine()) != null; )
        {
            int[] n = Array.ConvertAll(line.Trim().Split(' '), word => int.Parse(word));
            int rows = n[0], columns = n[1];
            if (ROWS != 0 && (rows != ROWS || columns != COLUMNS))
            {
                Console.Error.WriteLine("Add --size " + ROWS + "x" + COLUMNS);
                return 1;
            }
            var grid = new int[rows + 2 * ring, columns + 2 * ring];
            for (int r = 0; r < grid.GetLength(0); r++)
                for (int c = 0; c < grid.GetLength(1); c++) grid[r, c] = BLANK;
            for (int cell = 0; cell < rows * columns; cell++)
                if (n[6 + cell] != 0) grid[cell / columns + ring, cell % columns + ring] = n[6 + cell];
            var path = new List<int[]>();
            bool joined = CanJoin(grid, n[2 + first] - offset, n[2 + second] - offset,
                n[4 + first] - offset, n[4 + second] - offset, path);
            string answer = joined ? "\n@ 1" : "\n@ 0";
            if (!joined) path.Clear();
            foreach (int[] point in path) answer += " " + (point[first] + offset) + " " + (point[second] + offset);
            answers.WriteLine(answer);
            answers.Flush();
        }
        return 0;
    }
}

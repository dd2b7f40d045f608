// Write canJoin, and then test it:
//
//     lianliankan check Main.java
//
// This file is in ASCII, so that javac reads it under any system's encoding.
import java.io.*;
import java.util.*;

public class Main {
    // Does your code expect another sort of board? Set these.
    static final int BLANK = 0; // What an empty cell holds: 0 or -1. For null, call withNulls.
    static final boolean RING = true; // false: the grid has no ring, and starts at grid[0][0].
    static final boolean X_FIRST = false; // true: a cell is (x, y), or (column, row); still grid[y][x].
    static final int ROWS = 0, COLUMNS = 0; // If your code has one fixed size. Add --size to the command.
    static final boolean QUIET = false; // true: drop what your code writes to System.out.

    // Can the tiles at (r1, c1) and (r2, c2) be joined?
    // They are two different tiles of one kind. The board starts at grid[1][1], and has an empty ring
    // around it. To have your path checked too, add its cells or its corners to `path`, each as
    // new int[] {row, column}.
    static boolean canJoin(int[][] grid, int r1, int c1, int r2, int c2, List<int[]> path) {
        return false; // Your code goes here.
    }

    // The rest talks to `check`, and needs no change.
    static Integer[][] withNulls(int[][] grid) {
        Integer[][] copy = new Integer[grid.length][grid[0].length];
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[r].length; c++) if (grid[r][c] != BLANK) copy[r][c] = grid[r][c];
        return copy;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        PrintStream answers = System.out;
        if (QUIET) System.setOut(new PrintStream(new OutputStream() { public void write(int b) {} }));
        int ring = RING ? 1 : 0, offset = 1 - ring, first = X_FIRST ? 1 : 0, second = 1 - first;
        for (String line; (line = input.readLine()) != null; ) {
            int[] n = Arrays.stream(line.trim().split(" +")).mapToInt(Integer::parseInt).toArray();
            int rows = n[0], columns = n[1];
            if (ROWS != 0 && (rows != ROWS || columns != COLUMNS)) {
                System.err.println("Add --size " + ROWS + "x" + COLUMNS);
                System.exit(1);
            }
            int[][] grid = new int[rows + 2 * ring][columns + 2 * ring];
            for (int[] row : grid) Arrays.fill(row, BLANK);
            for (int cell = 0; cell < rows * columns; cell++)
                if (n[6 + cell] != 0) grid[cell / columns + ring][cell % columns + ring] = n[6 + cell];
            List<int[]> path = new ArrayList<>();
            boolean joined = canJoin(grid, n[2 + first] - offset, n[2 + second] - offset,
                    n[4 + first] - offset, n[4 + second] - offset, path);
            StringBuilder answer = new StringBuilder(joined ? "\n@ 1" : "\n@ 0");
            if (!joined) path.clear();
            for (int[] point : path) answer.append(" " + (point[first] + offset) + " " + (point[second] + offset));
            answers.println(answer);
            answers.flush();
        }
    }
}

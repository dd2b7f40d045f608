"""From a teacher's file to a table of pairs.

`files` cuts a workbook or a text into a grid of cells. `layout` finds the heading and the columns
of words in it. `table` makes the pairs, and says why each other row is left out. Each step follows
the teacher's choices, and adds a doubt wherever another reading is likely.
"""

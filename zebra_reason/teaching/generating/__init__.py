"""Making new puzzles: a theme gives a casting, and clues are drawn for it, graded and put into words."""

"""Making new puzzles: a theme gives a setting, and clues are drawn for it, graded and put into words."""

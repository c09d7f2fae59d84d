"""Making new puzzles: a theme gives a cast, and clues are drawn for it, graded and put into words."""

"""What a puzzle is: categories, marks, clue expressions and their notation, and a plain search for solutions."""

"""What a puzzle is: categories, marks and clue expressions, with their limits and errors."""

"""Plain words for items, marks and the meanings of clues."""

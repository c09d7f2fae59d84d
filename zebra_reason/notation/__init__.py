"""The clue notation: from what people type to expressions, and back."""

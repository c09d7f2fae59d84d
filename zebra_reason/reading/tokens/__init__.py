"""Second stage: from a sentence to its words, quantities and items."""

"""Third stage: the categories that a text lists, and ranked guesses at those that it does not."""

"""Fourth stage: the rules of each language, and the one parser that applies them."""

"""One folder a language: the words that it reads and the sentences that it writes."""

"""The techniques, as rules: a family a file, and one ordered catalogue."""

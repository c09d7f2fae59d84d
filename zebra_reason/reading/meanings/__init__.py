"""What the rules of a grammar mean: each function that a rule names builds one meaning from those of its parts."""

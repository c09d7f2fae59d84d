"""Last stage: one guess at the categories and one meaning for each sentence, chosen together."""

"""Questions with options: which one is right, and a reason for each."""

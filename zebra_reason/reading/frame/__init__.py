"""How the rows are arranged, and which way each order runs."""

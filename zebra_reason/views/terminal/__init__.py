"""Text for a terminal, and questions that are asked a line at a time."""

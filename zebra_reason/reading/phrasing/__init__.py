"""How a puzzle's own sentences speak of each category, so that its explanation can speak alike."""

"""What an explanation is: its steps, how they depend on each other, their JSON, and a check of them."""

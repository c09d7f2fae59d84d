"""A trace as a file, in the format that its suffix names."""

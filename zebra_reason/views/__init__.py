"""Every way of showing a puzzle or a trace."""

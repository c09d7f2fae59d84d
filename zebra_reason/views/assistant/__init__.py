"""The reasoner behind a person's own assistant: tools on an MCP server."""

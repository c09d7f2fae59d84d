"""The pages of the app, a Flask blueprint a module."""

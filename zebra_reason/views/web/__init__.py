"""The local web app. Its server is in `server.py`, and each group of its pages is a module of `pages/`."""

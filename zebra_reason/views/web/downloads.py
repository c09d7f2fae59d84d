"""Answering with a file."""

import re
from io import BytesIO

from flask import Response, send_file

_MOST_LETTERS = 40


def download(text: str, title: str, ending: str) -> Response:
    """It is named after the title, and is never shown as a page of the app."""
    stem = re.sub(r"\W+", "-", title.replace("'", "").lower())[:_MOST_LETTERS].strip("-") or "puzzle"
    file = BytesIO(text.encode("utf-8", "backslashreplace"))
    return send_file(file, "application/octet-stream", as_attachment=True, download_name=stem + ending)

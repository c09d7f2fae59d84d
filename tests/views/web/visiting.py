"""Going through the app without a browser."""

import html
import re


def main(response):
    return response.text.partition("</nav>")[2].rpartition('<script type="module">')[0]


def words(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", main(response))).split())


def send(client, address, **form):
    """The address of the puzzle that a form leads to."""
    response = client.post(address, data=form)
    assert response.status_code == 303, response.text[-2000:]
    return response.location.partition("/reading")[0]


def reading(client, puzzle, **query):
    return words(client.get(f"{puzzle}/reading", query_string=query))


def box(client, puzzle, name):
    """What a box on the reading holds."""
    return html.unescape(
        re.search(rf'(?s)<textarea id="{name}"[^>]*>\n(.*?)</', client.get(f"{puzzle}/reading").text)[1]
    )

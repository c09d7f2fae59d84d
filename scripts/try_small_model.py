"""Try --model for real: `python scripts/try_small_model.py [PUZZLE [MODEL]]`.

It starts `transformers serve` on loopback, which needs `pip install torch "transformers[serving]" requests pillow`, and
downloads the model. So small a model reads badly, which tries the checks: expect an error or doubts, not an answer.
"""

import os
import socket
import subprocess
import sys
import time
from contextlib import suppress


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(server: subprocess.Popen[bytes], port: int) -> None:
    while server.poll() is None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(1)
    sys.exit("The server did not start.")


def main(puzzle: str = "three-friends", model: str = "HuggingFaceTB/SmolLM2-135M-Instruct") -> int:
    port = free_port()
    with subprocess.Popen(["transformers", "serve", "--host", "127.0.0.1", "--port", str(port)]) as server:
        try:
            wait_for(server, port)
            settings = os.environ | {"OPENAI_BASE_URL": f"http://127.0.0.1:{port}/v1", "OPENAI_API_KEY": ""}
            return subprocess.call(
                [sys.executable, "-m", "zebra_reason", "solve", puzzle, "--model", model], env=settings
            )
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

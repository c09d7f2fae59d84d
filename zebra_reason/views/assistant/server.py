"""The MCP server. Each call runs in a process of its own, which can be stopped, and cannot print into the protocol."""

from collections.abc import Awaitable, Callable
from functools import wraps
from importlib.metadata import version
from inspect import cleandoc
from typing import Any

import anyio
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import ToolAnnotations

from zebra_reason.batching.workers import Loss, Worker
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT
from zebra_reason.views.assistant import tools

MOST_AT_ONCE = 8
_PATIENCE = 2 * DEFAULT_TIME_LIMIT + 10
"""Reading and reasoning each have their own limit."""
_LOSSES = {Loss.DIED: "The solver failed on this puzzle.", Loss.TOO_SLOW: "Time ran out."}
_ABOUT = "Solves logic puzzles with checked reasoning. You translate and converse; these tools do all the reasoning."


def tutor() -> str:
    """Tutor me through a logic puzzle, without giving it away."""
    return (
        "Be my tutor for a logic puzzle. Ask me for one, or make one with `generate`. Never solve it yourself, and "
        "never show me a solution or a step that I have not asked for. Keep a list of the marks that I find. When I "
        "am stuck, call `hint` with them at level 1, and go up a level only if I ask again. When I give reasons, "
        "have `judge` mark them, and put what it finds to me as a question. If a tool needs a translation, call "
        "`solve` for its instructions, and keep its result to yourself."
    )


def run() -> None:
    """Serve on standard input and output until the client leaves."""
    server, idle = (
        MCPServer("zebra-reason", instructions=_ABOUT, version=version("zebra-reason"), log_level="WARNING"),
        list[Worker](),
    )
    limit = anyio.CapacityLimiter(MOST_AT_ONCE)

    def in_a_worker(tool: Callable[..., object]) -> Callable[..., Awaitable[object]]:
        @wraps(tool)
        async def call(**arguments: Any) -> object:
            async with limit:
                worker = idle.pop() if idle else Worker()
                try:
                    task = tool, arguments
                    result = await anyio.to_thread.run_sync(
                        worker.do, tools.called, task, _PATIENCE, abandon_on_cancel=True
                    )
                except BaseException:
                    worker.dismiss()
                    raise
                idle.append(worker)
            if isinstance(result, Loss | str):
                raise ToolError(_LOSSES[result] if isinstance(result, Loss) else result)
            return result

        return call

    harmless = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    for tool in (tools.solve, tools.hint, tools.judge, tools.why, tools.assess, tools.generate):
        server.tool(description=cleandoc(tool.__doc__ or ""), annotations=harmless)(in_a_worker(tool))
    server.prompt()(tutor)
    try:
        server.run()
    finally:
        for worker in idle:
            worker.dismiss()

"""Runs a solution, and records its lines and its tables of numbers. The format is in model/judge/recording.h.

Usage: trace.py SOLUTION RECORDING SIDE MOST_LINES
"""

from __future__ import annotations

import atexit
import os
import runpy
import sys
import threading
from collections import deque
from itertools import islice
from types import FrameType, ModuleType
from typing import Any, Iterator

SEQUENCES = (list, tuple, deque)
BORDER = 2  # Boards are often padded.
OUTER_FRAMES = 3  # The board lives in one of these, and deeper ones only borrow it.
NO_NUMBER = -99999

solution, recording_path = sys.argv[1:3]
side, lines_left = map(int, sys.argv[3:5])
recording = open(recording_path, "w", encoding="utf-8")
known: dict[str, list[int]] = {}


def number_of(cell: Any) -> int:
    if type(cell) in SEQUENCES and cell:
        cell = cell[0]
    if type(cell) is str and cell.lstrip("-").isdecimal():
        return int(cell)
    return cell if type(cell) is int else NO_NUMBER


def cells_of(value: Any) -> list[int] | None:
    """The top left corner of a table, row by row."""
    span = range(side + BORDER)
    if type(value) is dict and len(value) >= side and type(next(iter(value))) is tuple:
        return [number_of(value.get((row, column))) for row in span for column in span]
    if type(value) not in SEQUENCES or len(value) < side:
        return None
    if type(value[-1]) in SEQUENCES:
        rows = [list(islice(row, len(span))) if type(row) in SEQUENCES else [] for row in islice(value, len(span))]
    elif len(value) == side * side:
        rows = [list(islice(value, start, start + side)) for start in range(0, len(value), side)]
    else:
        return None
    rows += [[]] * BORDER
    return [number_of(rows[row][column]) if column < len(rows[row]) else NO_NUMBER for row in span for column in span]


def variables_of(innermost: FrameType) -> Iterator[tuple[str, Any]]:
    frames = []
    frame: FrameType | None = innermost
    while frame:
        if frame.f_code.co_filename == solution and frame.f_locals is not frame.f_globals:
            frames.append(frame)
        frame = frame.f_back
    scopes = [("", innermost.f_globals)] + [(each.f_code.co_name, each.f_locals) for each in frames[-OUTER_FRAMES:]]
    for scope, variables in scopes:
        for name, value in list(variables.items()):
            yield f"{scope}.{name}", value
            if type(value).__module__ == "__main__" and not isinstance(value, ModuleType):
                for field, inner in getattr(value, "__dict__", {}).items():
                    yield f"{type(value).__name__}:{field}", inner


def trace(frame: FrameType, event: str, _argument: Any) -> Any:
    global lines_left
    if frame.f_code.co_filename != solution:
        return None
    if side > 0 and event != "call":
        for name, value in variables_of(frame):
            cells = cells_of(value)
            if cells is not None and known.get(name) != cells:
                known[name] = cells
                print("=", name, *cells, file=recording)
    if event == "line":
        recording.write(f"{frame.f_lineno}\n")
        lines_left -= 1
        if lines_left == 0:
            recording.write("!\n")
            recording.flush()
            os._exit(0)
    return trace


del sys.argv[0], sys.argv[1:]
atexit.register(recording.flush)
threading.settrace(trace)
sys.settrace(trace)
runpy.run_path(solution, run_name="__main__")

"""Reports each event at once, as core/languages/journal.h reads it."""

from __future__ import annotations

import io
import os
import re

LONGEST_MESSAGE = 300
CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f]+")


class Journal:
    def __init__(self, folder: str) -> None:
        self.file = io.FileIO(os.path.join(folder, "journal"), "a")
        self.process = os.getpid()

    def write(self, *words: str) -> None:
        # A test that forks may let its child run on.
        if os.getpid() == self.process:
            line = "\t".join(CONTROL_CHARACTERS.sub(" ", word) for word in words)
            self.file.write(line.encode("utf-8", "replace") + b"\n")


def describe(error: BaseException | None) -> str:
    if error is None:
        return ""
    try:
        message = str(error).strip().partition("\n")[0]
    except Exception:
        message = ""
    return f"{type(error).__name__}: {message}".rstrip(": ")[:LONGEST_MESSAGE]

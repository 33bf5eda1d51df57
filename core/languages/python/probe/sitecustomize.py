"""Starts the probe in a Python process that a test starts, and then steps aside."""

import importlib
import sys
from contextlib import suppress

if sys.version_info >= (3, 9):  # noqa: UP036 - a test may start any interpreter
    from invar_probe.launch import start

    sys.path[:] = [entry for entry in sys.path if entry != start.PROBE_FOLDER]
    own = sys.modules.pop(__name__)
    with suppress(ImportError):
        importlib.import_module(__name__)
    sys.modules.setdefault(__name__, own)
    start.start_child()

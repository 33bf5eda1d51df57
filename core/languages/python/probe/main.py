"""The probe's commands: outline, structure, list, run, try and record. Each takes a JSON file."""

from __future__ import annotations

import json
import os
import sys

from invar_probe.launch import start
from invar_probe.launch.plan import Plan, read_json


def main(command: str, path: str) -> None:
    # The script's folder holds nothing for the project to import.
    del sys.path[0]
    if command == "outline":
        import compileall

        from invar_probe.outline.outliner import write_outline

        # The sandbox will not let the runs of tests keep the probe's compiled form.
        compileall.compile_dir(start.PROBE_FOLDER, quiet=1)
        sys.setrecursionlimit(10_000)
        write_outline(read_json(path))
    elif command == "structure":
        from invar_probe.structure.writer import write_structure

        sys.setrecursionlimit(10_000)
        write_structure(read_json(path), sys.argv[3])
    elif command == "list":
        plan = Plan(path)
        units = start.list_units(plan)
        with open(os.path.join(plan.folder, "units.json"), "w", encoding="ascii") as file:
            json.dump(units, file)
    elif command in ("try", "record"):
        from invar_probe.generate.executor import serve

        serve(Plan(path), is_recorded=command == "record")
    else:
        start.run_tests(Plan(path))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
    sys.stdout.flush()
    sys.stderr.flush()
    # Threads that tests left behind must not keep the process alive.
    os._exit(0)

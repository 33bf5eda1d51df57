"""Prints what Invar needs to know of this interpreter. It also runs in one that is too old."""

import json
import sys

if __name__ == "__main__":
    facts = {
        "executable": sys.executable,
        "version": ".".join(map(str, sys.version_info[:3])),
        "prefixes": [sys.prefix, getattr(sys, "base_prefix", sys.prefix)],
        "path": sys.path[1:],
    }
    print("\ninvar:" + json.dumps(facts))

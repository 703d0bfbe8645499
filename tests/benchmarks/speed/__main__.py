"""
Times proofwalk through its Python API, its commands and a real terminal, and prints Markdown.

    python tests/benchmarks/speed [--repl PATH] [--only ROW,...] [--minutes M] [--small]
"""

import gc
import os
import sys
from pathlib import Path

# The rows share the tests' terminal and their made-up sessions.
sys.path[0] = str(Path(__file__).resolve().parents[3])
# The rows that use the API run as the `proofwalk` command does.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(50_000, 20, 20)
# An installed package has its bytecode, so no launch should be timed compiling it.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

from tests.benchmarks.speed.run import main  # noqa: E402

sys.exit(main(__doc__))

"""
Writes a benchmark's proofs into copies of their files, and has plain `lean` read those.

    python tests/benchmarks/confirm.py ROWS
"""

import asyncio
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import msgspec

from proofwalk.core.bench.run import Row, hidden
from proofwalk.core.proof.placement import place
from proofwalk.core.settings import Settings
from proofwalk.core.workspace import Workspace


async def confirm(path, proofs):
    async with await Workspace.open(path, Settings(sources=("automation",))) as workspace:
        text, project = workspace.text, workspace.engine.project
        holes = [session.hole async for session in hidden(workspace, proofs)]
    for hole in reversed(holes):
        text = place(text, hole.site, proofs[hole.decl].split("\n"), True).applied_to(text)
    with tempfile.TemporaryDirectory() as folder:
        copy, setup = Path(folder) / path.name, Path(folder) / "setup.json"
        copy.write_text(text, encoding="utf-8")
        setup.write_bytes(bytes(project.setup or b""))
        command = [project.toolchain.program("lean"), "--json", copy]
        command += ["--setup", setup] if project.setup else []
        done = subprocess.run(command, capture_output=True, check=False)
    messages = map(msgspec.json.decode, done.stdout.splitlines())
    faults = [m for m in messages if m["severity"] == "error" or "`sorry`" in m["data"]]
    print(f"{path.name}: {len(holes)} written, {len(faults)} complaints, exit {done.returncode}")
    for fault in faults:
        print(f"  line {fault['pos']['line']}: {fault['data'][:300]}")


found = defaultdict(dict)
for row in msgspec.json.Decoder(Row).decode_lines(Path(sys.argv[1]).read_bytes()):
    if row.prover == "proofwalk" and row.status == "proved":
        found[row.file][row.decl] = row.proof
for file, proofs in found.items():
    asyncio.run(confirm(Path(file), proofs))

"""On a real Ray, started as docs/many-holes.md says, so that it stays on loopback."""

import contextlib
import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from proofwalk.core.batch import wire
from proofwalk.core.batch.worker import Worker
from proofwalk.core.paths import cache_dir
from proofwalk.core.settings import Settings

EASY = "theorem {} (n : Nat) : n ≤ n + {} :=\n  sorry\n"
# Told that there are none, Ray does not look for them. For a TPU it would ask a metadata server.
ACCELERATORS = ("TPU", "neuron_cores", "HPU", "NPU", "RBLN", "FURIOSA", "MBLT", "MLU", "TTNPU")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture(scope="module")
def cluster(toolchain, wait_for):
    """Its address, the environment that a client needs, and its first process."""
    shared = {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    port = free_port()
    # Short, for the sake of the sockets in it.
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as folder:
        # Without this file Ray asks the clouds' metadata servers, even with usage statistics off.
        Path(folder, "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
        own = {
            "HOME": folder,
            "PROOFWALK_HOME": folder,
            "XDG_CACHE_HOME": str(cache_dir().parent),
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_USAGE_STATS_ENABLED": "0",
            # Or the head would report that statistics are off. This is no URL, so it cannot.
            "RAY_USAGE_STATS_REPORT_URL": "none",
            "RAY_enable_metrics_collection": "0",
        }
        command = [
            *(Path(sys.executable).with_name("ray"), "start", "--head", "--block", "--no-monitor"),
            *("--node-ip-address=127.0.0.1", f"--port={port}", f"--temp-dir={folder}"),
            *(
                "--disable-usage-stats",
                "--include-dashboard=false",
                f"--ray-client-server-port={free_port()}",
            ),
            *("--num-cpus=2", "--num-gpus=0", "--memory=8000000000"),
            *("--object-store-memory=80000000", "--dashboard-agent-listen-port=0"),
            f"--resources={json.dumps(dict.fromkeys(ACCELERATORS, 0))}",
        ]
        head = psutil.Popen(command, env=toolchain.environment() | shared | own)
        try:
            wait_for(Path(folder, "ray_current_cluster").exists, head)
            yield f"127.0.0.1:{port}", shared, head
        finally:
            ours = [*head.children(recursive=True), head] if head.poll() is None else []
            for process in ours:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
            head.wait()


def test_two_workers_share_the_files_and_a_lost_ones_holes_are_tried_again(
    cluster, started, gate, lean_file, wait_for, plain_lean, home
):
    address, env, head = cluster
    first = lean_file(EASY.format("a", 1) + gate.command + EASY.format("b", 2), "A.lean")
    lean_file(EASY.format("c", 3) + "theorem no (n : Nat) : n < n := sorry\n", "B.lean")
    gate.shut()
    arguments = ("prove", ".", "--write", "--ray", address, "--jobs", 1)
    # Only a node's Lean is to wait, and not the one that checks the proofs again.
    run = started(*arguments, env=env | {"PASS_THE_GATE": "1"})
    worker = gate.reached(run).parent()
    assert head.pid in [parent.pid for parent in worker.parents()]
    wait_for(lambda: any('"refuted"' in p.read_text() for p in home.glob("runs/*.jsonl")), run)
    wait_for(lambda: first.read_text().count("sorry") == 1, run)
    processes = [head, *head.children(recursive=True), psutil.Process(run.pid)]
    hosts = set()
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            hosts |= {
                end.ip for c in process.net_connections() for end in (c.laddr, c.raddr) if end
            }
    assert hosts
    assert hosts <= {"127.0.0.1", "::ffff:127.0.0.1", "::1"}
    worker.kill()
    gate.open()
    assert [(row["decl"], row["status"], row["written"]) for row in run.finish()] == [
        ("a", "proved", True),
        ("b", "proved", True),
        ("c", "proved", True),
        ("no", "refuted", False),
    ]
    assert "Workers on Ray: 2" in run.said
    assert "A.lean: its worker was lost" in run.said
    assert "searched again" not in run.said
    assert plain_lean(first) == []


def test_bench_runs_on_the_cluster_and_a_nodes_fault_names_the_node(cluster, started, lean_file):
    address, env, _ = cluster
    lean_file("theorem t (n : Nat) : n ≤ n + 1 := by omega\n", "A.lean")
    lean_file("import Nowhere\n", "B.lean")
    run = started("bench", ".", "--peer", "rfl", "--ray", address, env=env)
    rows = [(row["file"], row["prover"], row["status"]) for row in run.finish()]
    assert rows == [("A.lean", "proofwalk", "proved"), ("A.lean", "rfl", "open")]
    assert (run.returncode, "On the Ray node" in run.said) == (2, True)


@pytest.mark.parametrize(("name", "cause"), [("Gone", "needs the project"), ("A", "other imports")])
async def test_a_node_says_how_its_copy_of_the_project_differs(lean_file, tmp_path, name, cause):
    lean_file('name = "p"\n', "lakefile.toml")
    lean_file("import Std\n", "A.lean")
    job = wire.ListJob(
        name=name,
        path=str(tmp_path / f"{name}.lean"),
        text="import Lean\n",
        settings=Settings(),
        root=str(tmp_path),
        selectors=[(None, None, None)],
    )
    [failed] = [event async for event in Worker(is_node=True).run(job)]
    assert cause in failed.text


@pytest.mark.parametrize(
    ("address", "cause"), [("127.0.0.1:{}", "no Ray cluster answers"), ("local", "give HOST:PORT")]
)
def test_an_address_with_no_cluster_gets_one_message(proofwalk, lean_file, address, cause):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = address.format(unheard.getsockname()[1])
        done = proofwalk("prove", lean_file(EASY.format("a", 1)), "--ray", address)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_missing_extra_is_named(lean_file):
    code = (
        "import sys; sys.modules['ray'] = None; import proofwalk.tui.commands.main as m; m.main()"
    )
    command = [sys.executable, "-c", code, "bench", lean_file(""), "--ray", "auto"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ, check=False)
    assert (done.returncode, ".[ray]" in done.stderr) == (2, True)


def test_ray_is_set_to_upload_no_folder_under_uv():
    code = (
        "import contextlib\n"
        "from proofwalk.core import ProofwalkError\n"
        "from proofwalk.core.batch.cluster import connected\n"
        "with contextlib.suppress(ProofwalkError), connected('local', print): pass\n"
        "from ray._private.ray_constants import RAY_ENABLE_UV_RUN_RUNTIME_ENV as uploads\n"
        "print(uploads)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"

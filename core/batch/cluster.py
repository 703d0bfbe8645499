"""Lanes on a Ray cluster that is already running. proofwalk never starts one."""

import asyncio
import contextlib
import logging
import os
import re
import socket
from collections.abc import AsyncGenerator, Callable, Generator
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from ..errors import ProofwalkError
from ..settings import Settings
from . import wire
from .lanes import LEAST_CORES, Fatal, Lane, Layout, Lost, Pool, asked, lanes_in
from .serving import Server

_REACH_SECONDS, _POLL_SECONDS, _DESERTED_POLLS, _STARTS = 3, 15, 4, 3
_HTTP2_HELLO = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\4\0\0\0\0\0"
_HTTP2_SETTINGS = b"\4"
_ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Otherwise Ray swaps a loopback address for the one on its route to a public name server.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    # Under `uv run`, Ray would upload the whole working folder to the cluster.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
    # The address has answered by then, so minutes of retrying would only hide another fault.
    "RAY_NUM_REDIS_GET_RETRIES": "2",
    "RAY_gcs_server_request_timeout_seconds": "15",
}


class Actor(Server):
    def __init__(self) -> None:
        super().__init__(is_node=True)

    async def hello(self) -> tuple[str, str]:
        return socket.gethostname(), version("proofwalk")


class _ActorLane:
    def __init__(self, ray: Any, actor: Any) -> None:
        self._ray, self._actor = ray, actor
        self.node = ""

    async def run(self, job: wire.Job) -> AsyncGenerator[wire.Event]:
        events = asked(lambda job: self.ask("start", job), lambda: self.ask("next"), job)
        async with contextlib.aclosing(events):
            async for event in events:
                if isinstance(event, wire.Failed):
                    event.text = f"On the Ray node {self.node}: {event.text}"
                yield event

    async def ask(self, method: str, *arguments: object) -> Any:
        try:
            return await getattr(self._actor, method).remote(*arguments)
        except self._ray.exceptions.RayTaskError as error:
            raise Lost(repr(error.cause)) from None
        except self._ray.exceptions.RayError as error:
            causes = re.findall(r"(?m)^\w+Error: .*", str(error))
            raise Lost(causes[-1] if causes else "its process or its node ended") from None

    async def close(self) -> None:
        self._ray.kill(self._actor)


class Cluster:
    def __init__(self, ray: Any, warn: Callable[[str], None]) -> None:
        """Use `connected`."""
        self._ray, self._warn = ray, warn

    def pool(self, files: int, jobs: int | None, settings: Settings) -> Pool:
        """`jobs` is the cores of one search."""
        nodes = self._nodes()
        largest = int(max((node.get("CPU", 0) for node in nodes), default=0))
        cores = jobs or max(1, min(LEAST_CORES, largest))
        if cores > largest:
            raise ProofwalkError(
                f"No node of the Ray cluster has {cores} CPU{'s' * (cores > 1)} for a search: "
                f"the largest has {largest}."
            )
        lanes = sum(
            min(int(node.get("CPU", 0)) // cores, lanes_in(node.get("memory", 0), settings))
            for node in nodes
        )
        actor = self._ray.remote(num_cpus=cores, scheduling_strategy="SPREAD")(Actor)
        return Pool(Layout(min(files, lanes), cores), lambda: self._lane(actor, cores))

    def _nodes(self) -> list[dict[str, float]]:
        return [node["Resources"] for node in self._ray.nodes() if node["Alive"]]

    async def _lane(self, actor: Any, cores: int) -> Lane:
        cause = ""
        for _ in range(_STARTS):
            lane = _ActorLane(self._ray, actor.remote())
            try:
                lane.node, release = await self._greeting(lane, cores)
            except Lost as loss:
                cause = str(loss)
                continue
            if release != version("proofwalk"):
                raise Fatal(
                    f"The Ray node {lane.node} has proofwalk {release}, and this is "
                    f"{version('proofwalk')}. Install the same on every node."
                )
            return lane
        raise Fatal(f"A worker does not start on the Ray cluster: {cause}. Is proofwalk there?")

    async def _greeting(self, lane: _ActorLane, cores: int) -> tuple[str, str]:
        hello, deserted = asyncio.ensure_future(lane.ask("hello")), 0
        try:
            while not (await asyncio.wait([hello], timeout=_POLL_SECONDS))[0]:
                self._warn("A worker is waiting for free CPUs on the Ray cluster.")
                has_room = any(node.get("CPU", 0) >= cores for node in self._nodes())
                if (deserted := 0 if has_room else deserted + 1) == _DESERTED_POLLS:
                    raise Fatal("The Ray cluster has no node left to work on.")
            return hello.result()
        finally:
            hello.cancel()


@contextlib.contextmanager
def connected(address: str, warn: Callable[[str], None]) -> Generator[Cluster]:
    if find_spec("ray") is None:
        raise ProofwalkError('--ray needs an extra: run `pip install ".[ray]"` in a clone.')
    os.environ.update(_ENVIRONMENT | dict(os.environ))
    address = _running_here() if address == "auto" else address
    _reach(address)
    ray: Any = import_module("ray")
    try:
        ray.init(address, logging_level=logging.CRITICAL, log_to_driver=False)
    except Exception as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        if "No node info found" in cause:
            cause = "this machine is not one of its nodes. Join it, or use ray://HOST:10001."
        raise ProofwalkError(f"--ray {address}: Ray could not connect: {cause}") from error
    try:
        yield Cluster(ray, warn)
    finally:
        ray.shutdown()


def _running_here() -> str:
    services: Any = import_module("ray._private.services")
    try:
        return services.get_ray_address_from_environment("auto", None)
    except ConnectionError:
        raise ProofwalkError("--ray auto: no Ray cluster runs on this machine.") from None


def _reach(address: str) -> None:
    """Ray itself would retry for minutes, and would start a cluster for the address `local`."""
    try:
        parts = urlsplit(address if "://" in address else f"ray://{address}")
        host, port = parts.hostname if parts.scheme == "ray" else None, parts.port
    except ValueError:
        host = port = None
    if not host or not port:
        raise ProofwalkError(f"--ray {address}: give HOST:PORT, ray://HOST:PORT or auto.")
    try:
        with socket.create_connection((host, port), _REACH_SECONDS) as link:
            if os.environ.get("RAY_USE_TLS", "").lower() in ("1", "true"):
                return
            link.sendall(_HTTP2_HELLO)
            if link.recv(9)[3:4] == _HTTP2_SETTINGS:
                return
        cause = "something else does"
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).lower()
    raise ProofwalkError(f"--ray {address}: no Ray cluster answers there ({cause}).")

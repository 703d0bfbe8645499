"""The configuration file, `config.toml`. Command-line flags override it."""

import os
import tomllib
from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from .errors import ProofwalkError
from .lean.build import EngineName
from .lean.limits import Limits
from .model.settings import ModelSettings
from .paths import config_dir
from .preferences import Preferences

SourceName = Literal["model", "automation", "structure", "premises", "memory"]
StrategyName = Literal["best-first", "mcts", "beam", "dfs", "greedy"]
ValueName = Literal["learned", "logprob", "rate", "vote"]

SOURCES: tuple[SourceName, ...] = get_args(SourceName)
STRATEGIES: tuple[StrategyName, ...] = get_args(StrategyName)
VALUES: tuple[ValueName, ...] = get_args(ValueName)
ENGINES: tuple[EngineName, ...] = get_args(EngineName)
Count = Annotated[int, Meta(ge=1)]
Seconds = Annotated[float, Meta(gt=0)]


def usable_cores() -> int:
    return os.process_cpu_count() or 1


class SearchSettings(Struct, frozen=True, forbid_unknown_fields=True):
    strategy: StrategyName = "best-first"
    value: ValueName = "learned"
    seconds: Seconds = 10.0
    steps: Count | None = None
    """The most tactics to try."""
    depth: Count = 20
    tactic_seconds: Seconds | None = None
    """By default a tactic first gets a short time, and more only when little else is left."""
    seed: int = 0
    tidy: bool = True
    """Shorten the proof that a search finds."""
    alpha: Annotated[float, Meta(ge=0)] = 0.0
    """best-first divides a path's log-probability by its depth to this power."""
    exploration: Annotated[float, Meta(ge=0)] = 1.5
    """The c of MCTS."""
    rollout: Annotated[int, Meta(ge=0)] = 0
    """How many steps MCTS takes greedily from a new goal."""
    width: Count = 4
    """The states a level that `beam` keeps, and the children a state that `dfs` tries."""
    sample: bool = False
    """`beam` draws its states by their values, rather than keep the best."""
    prune_below: Annotated[float, Meta(ge=0, le=1)] = 0.02
    """`dfs` does not enter a state whose value is lower."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    sources: Annotated[tuple[SourceName, ...], Meta(min_length=1)] = SOURCES
    engine: EngineName | None = None
    """By default the driver, wherever it builds."""
    jobs: Count = msgspec.field(default_factory=lambda: min(usable_cores(), 8))
    suggest_seconds: Seconds = 4.0
    """The most that Lean spends on one goal's suggestions."""
    search: SearchSettings = SearchSettings()
    limits: Limits = Limits()
    model: ModelSettings = msgspec.field(default_factory=ModelSettings)
    ui: Preferences = msgspec.field(default_factory=Preferences)


def config_path() -> Path:
    return config_dir() / "config.toml"


def load_settings() -> Settings:
    path = config_path()
    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), Settings)
    except FileNotFoundError:
        return Settings()
    except OSError as error:
        raise ProofwalkError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise ProofwalkError(f"{path} is not UTF-8. Save it as UTF-8.") from error
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ProofwalkError(f"{path}: {str(error).replace('`$.', '`')}") from error

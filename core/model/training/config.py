"""What decides a training run. It is stored in the GGUF, so that the run can be made again."""

from typing import Annotated

import msgspec
from msgspec import Meta

from ...errors import ProofwalkError

CONFIG_KEY = "proofwalk.training"
SUMMARY_KEY = CONFIG_KEY + ".summary"
EARLIER_KEY = CONFIG_KEY + ".earlier"

_Count = Annotated[int, Meta(ge=1)]
_Share = Annotated[float, Meta(ge=0, le=1)]


class Augmentation(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The chance of each change, on each draw of a step."""

    rename_variables: _Share = 0.5
    rename_constants: _Share = 0.5
    drop_namespace: _Share = 0.3
    drop_premises: _Share = 0.1
    drop_example: _Share = 0.3


class TrainingConfig(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    seed: int = 0
    minutes: float | None = 30.0
    steps: int | None = None
    """The run, and its learning-rate schedule, end at whichever of the two limits comes first."""
    start_from: str | None = None
    """`bundled`, or a GGUF that proofwalk trained. It gives the sizes, vocabulary and weights."""

    vocabulary: _Count = 4096
    width: _Count = 320
    layers: _Count = 7
    heads: _Count = 5
    feed_forward: _Count = 896
    context: Annotated[int, Meta(ge=64)] = 512

    batch_rows: _Count | None = None
    """Rows of `context` tokens in a batch: by default 64 on a GPU and 8 on a CPU."""
    learning_rate: float | None = None
    """By default 2e-3, and 3e-4 with `start_from`."""
    warmup: _Share = 0.03
    weight_decay: Annotated[float, Meta(ge=0)] = 0.1
    dropout: _Share | None = None
    prompt_weight: Annotated[float, Meta(ge=0)] | None = None
    """The loss on a token of the prompt, relative to one of the tactic. It and `dropout` are by
    default 0.1, and 0 with `start_from`, which makes a CPU half as fast again."""
    augmentation: Augmentation = Augmentation()

    validation_share: Annotated[float, Meta(ge=0, le=0.5)] = 0.02
    validation_batches: _Count = 12
    validations: _Count = 20
    """How many times to validate, report and checkpoint."""
    workers: Annotated[int, Meta(ge=0)] | None = None
    """Processes that prepare batches: by default all but two cores on a GPU, and none on a CPU."""

    def __post_init__(self) -> None:
        limits = [limit for limit in (self.minutes, self.steps) if limit is not None]
        if not limits or min(limits) <= 0:
            raise ProofwalkError("Training needs a positive number of minutes or of steps.")
        if self.learning_rate is not None and self.learning_rate <= 0:
            raise ProofwalkError("Training needs a positive `learning_rate`.")
        if self.width % 32 or self.feed_forward % 32 or self.width % (2 * self.heads):
            raise ProofwalkError(
                "Q4_0 needs `width` and `feed_forward` to be multiples of 32, "
                "and each head needs an even share of `width`."
            )


class Summary(msgspec.Struct, frozen=True):
    parameters: int
    steps: int
    examples: int
    """Draws of a training step, each augmented anew."""
    tokens: int
    seconds: float
    validation_loss: float
    """Nats for a whole tactic from the held-out files, under the weights that were kept."""
    device: str


class Run(msgspec.Struct, frozen=True):
    """A run whose model a later one started from."""

    config: TrainingConfig
    summary: Summary
    sha256: str
    """Of the GGUF that it wrote."""

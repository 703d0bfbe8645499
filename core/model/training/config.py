"""What decides a training run. It is stored in the GGUF, so that the run can be made again."""

import msgspec

from ...errors import ProofwalkError

CONFIG_KEY = "proofwalk.training"
SUMMARY_KEY = CONFIG_KEY + ".summary"
EARLIER_KEY = CONFIG_KEY + ".earlier"


class Augmentation(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The chance of each change, on each draw of a step."""

    rename_variables: float = 0.5
    rename_constants: float = 0.5
    drop_namespace: float = 0.3
    drop_premises: float = 0.1
    drop_example: float = 0.3


class TrainingConfig(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    seed: int = 0
    minutes: float | None = 30.0
    steps: int | None = None
    """The run, and its learning-rate schedule, end at whichever of the two limits comes first."""
    start_from: str | None = None
    """`bundled`, or a GGUF that proofwalk trained. It gives the sizes, vocabulary and weights."""

    vocabulary: int = 4096
    width: int = 320
    layers: int = 7
    heads: int = 5
    feed_forward: int = 896
    context: int = 512

    batch_rows: int | None = None
    """Rows of `context` tokens in a batch: by default 64 on a GPU and 8 on a CPU."""
    learning_rate: float | None = None
    """By default 2e-3, and 3e-4 with `start_from`."""
    warmup: float = 0.03
    weight_decay: float = 0.1
    dropout: float | None = None
    prompt_weight: float | None = None
    """The loss on a token of the prompt, relative to one of the tactic. It and `dropout` are by
    default 0.1, and 0 with `start_from`, which makes a CPU half as fast again."""
    augmentation: Augmentation = Augmentation()

    validation_share: float = 0.02
    validation_batches: int = 12
    validations: int = 20
    """How many times to validate, report and checkpoint."""
    workers: int | None = None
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

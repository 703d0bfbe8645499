# A few of torch's signatures are only partly typed.
# pyright: reportUnknownMemberType=false
"""A network with its optimizer: one step of learning, and the measure of its success."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .batches import Batch
from .config import TrainingConfig
from .transformer import Transformer


class Learner:
    def __init__(self, config: TrainingConfig, vocabulary: int, device: torch.device) -> None:
        self._config, self._device = config, device
        # Without instructions for it, bfloat16 is many times slower than float32.
        self._bfloat16 = (
            torch.cuda.is_bf16_supported(including_emulation=False)
            if device.type == "cuda"
            else torch.cpu._is_avx512_bf16_supported()  # pyright: ignore[reportPrivateUsage]
        )
        self.network = Transformer(config, vocabulary).to(device)
        weights = list(self.network.parameters())
        self.parameters = sum(weight.numel() for weight in weights)
        groups = [
            {"params": [w for w in weights if w.dim() == 2], "weight_decay": config.weight_decay},
            {"params": [w for w in weights if w.dim() < 2], "weight_decay": 0.0},
        ]
        self.optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)

    def learn(self, batch: Batch, progress: float) -> Tensor:
        """Returns the batch's nats a tactic, as a tensor, so that the GPU is not waited for."""
        config = self._config
        assert config.learning_rate is not None
        rise, fall = (progress + 1e-4) / max(config.warmup, 1e-4), (1 - progress) / 0.7
        for group in self.optimizer.param_groups:
            group["lr"] = config.learning_rate * min(rise, 1.0, fall)
        self.network.train()
        loss, tactic = self._loss(batch, config.prompt_weight or 0.0)
        (loss / batch.in_tactic.sum().item()).backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return tactic.detach() / batch.count_examples()

    def measure(self, batches: Sequence[Batch]) -> float:
        """Nats a tactic."""
        self.network.eval()
        with torch.no_grad():
            nats = sum(self._loss(batch, 0.0)[1].item() for batch in batches)
        return nats / sum(batch.count_examples() for batch in batches)

    def weights(self) -> dict[str, Tensor]:
        return {name: w.to("cpu", copy=True) for name, w in self.network.state_dict().items()}

    def _loss(self, batch: Batch, prompt_weight: float) -> tuple[Tensor, Tensor]:
        """The weighted sum of all the losses, and the sum of those on the tactics."""
        example = batch.example
        follows = np.zeros_like(batch.in_tactic)
        follows[:, 1:] = (example[:, 1:] == example[:, :-1]) & (example[:, 1:] > 0)
        # Logits are dear, so none is computed for a token that has no loss.
        scored = np.flatnonzero(follows if prompt_weight else batch.in_tactic)
        arrays = (batch.tokens, example, scored, batch.in_tactic.ravel()[scored])
        tensors = (torch.as_tensor(each) for each in arrays)
        if self._device.type == "cuda":
            tensors = (each.pin_memory().to(self._device, non_blocking=True) for each in tensors)
        tokens, examples, places, in_tactic = tensors
        tokens = tokens.long()
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._bfloat16):
            logits = self.network(tokens, examples, places - 1)
        targets = tokens.flatten()[places]
        losses = functional.cross_entropy(logits.float(), targets, reduction="none")
        tactic = (losses * in_tactic).sum()
        return tactic + prompt_weight * (losses * ~in_tactic).sum(), tactic

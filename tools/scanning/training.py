"""Training one network, and saving it for OpenCV. Only this file needs PyTorch."""

from pathlib import Path
from typing import NamedTuple

import torch
from torch import nn
from torch.nn import functional

from tools.scanning.examples import STEP, UNKNOWN, Examples

BATCH = 128
HELD_BACK = 4000
"""The last pieces, from grids of their own, are not learned from, and measure the result."""


class Plan(NamedTuple):
    classes: int
    widths: tuple[int, ...]
    rounds: int
    """How many times each piece is shown."""
    most_blur: float = 0
    """In pixels, beyond what the pieces have. A digit stays legible long after a sum is not."""


PLANS = {
    "borders": Plan(3, (16, 16, 32, 32), 4),
    "sums": Plan(46, (24, 32, 48, 64), 6),
    "digits": Plan(11, (16, 24, 48, 48), 4, most_blur=2),
}


def train(examples: Examples, seed: int, file: Path) -> float:
    """Writes the network to `file`, and gives the share of held-back pieces that it gets wrong."""
    torch.manual_seed(seed)
    plan = PLANS[examples.network]
    pieces, answers = torch.from_numpy(examples.pieces), torch.from_numpy(examples.answers).long()
    network = _network(plan, pieces.shape[1:], plan.classes + answers.shape[1] - 1)
    batches = (len(pieces) - HELD_BACK) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    pace = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, plan.rounds * batches, pct_start=0.2
    )
    for round_ in range(1, plan.rounds + 1):
        network.train()
        for batch in torch.randperm(batches * BATCH).view(batches, BATCH):
            optimiser.zero_grad()
            shown = _varied(_blurred(pieces[batch] * STEP, plan.most_blur))
            _loss(network(shown), answers[batch], plan.classes).backward()
            optimiser.step()
            pace.step()
        network.eval()
        with torch.no_grad():
            scores = torch.cat([network(part * STEP) for part in pieces[-HELD_BACK:].split(BATCH)])
        wrong = (scores[:, : plan.classes].argmax(1) != answers[-HELD_BACK:, 0]).float().mean()
        print(f"{examples.network}, round {round_}: {wrong:.2%} wrong", flush=True)
    file.parent.mkdir(exist_ok=True)
    any_count = {"pieces": {0: "count"}}
    sample = (pieces[:2] * STEP,)
    torch.onnx.export(
        network, sample, file, input_names=["pieces"], dynamic_axes=any_count, dynamo=False
    )
    return float(wrong)


def _network(plan: Plan, shape: tuple[int, ...], outputs: int) -> nn.Module:
    """Four convolutions, which halve the piece three times, and two plain layers."""

    def layer(before: int, after: int, size: int = 3, stride: int = 1) -> nn.Module:
        convolution = nn.Conv2d(before, after, size, stride, size // 2, bias=False)
        return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))

    first, second, third, fourth = plan.widths
    layers, height, width = shape
    return nn.Sequential(
        layer(layers, first, size=5, stride=2),
        layer(first, second, stride=2),
        layer(second, third),
        layer(third, fourth),
        nn.MaxPool2d(2),
        nn.Flatten(),
        nn.Linear(fourth * (height // 8) * (width // 8), 128, bias=False),
        nn.BatchNorm1d(128),
        nn.ReLU(inplace=True),
        nn.Linear(128, outputs),
    ).to(memory_format=torch.channels_last)


def _blurred(pieces: torch.Tensor, most: float) -> torch.Tensor:
    """A third of the pieces out of focus, with their contrast restored as `Pieces` would."""
    if not most:
        return pieces
    count, side = len(pieces) // 3, pieces.shape[-1]
    distances = torch.arange(side)[:, None] - torch.arange(side)
    spreads = torch.empty(count, 1, 1, 1).uniform_(0.3 * most, most)
    # Blurring down and across are each a product with this matrix.
    blur = torch.softmax(-((distances / spreads) ** 2) / 2, dim=-1)
    soft = blur @ pieces[:count] @ blur.mT * (1 + 0.3 * spreads)
    return torch.cat([soft, pieces[count:]])


def _varied(pieces: torch.Tensor) -> torch.Tensor:
    """Fainter or darker, and moved by up to two pixels, so that no piece is learned by heart."""
    height, width = pieces.shape[2:]
    top, left = torch.randint(3, (2, 2)).sum(0).tolist()
    padded = functional.pad(pieces, (2, 2, 2, 2), mode="replicate")
    moved = padded[:, :, top : top + height, left : left + width]
    strength = torch.empty(len(pieces), 1, 1, 1).uniform_(0.75, 1.3)
    return (moved * strength).contiguous(memory_format=torch.channels_last)


def _loss(scores: torch.Tensor, answers: torch.Tensor, classes: int) -> torch.Tensor:
    loss = functional.cross_entropy(scores[:, :classes], answers[:, 0])
    yes_or_no = answers[:, 1:]
    misses = functional.binary_cross_entropy_with_logits(
        scores[:, classes:], yes_or_no.float(), reduction="none"
    )
    return loss + 0.5 * (misses * (yes_or_no != UNKNOWN)).sum() / len(scores)

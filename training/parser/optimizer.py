"""Muon for the weight matrices, which learn more from each step with it, and AdamW for the rest."""

import torch
from torch import Tensor

from training.parser.model import Model

MATRIX_RATE = 0.015
OTHER_RATE = 0.005
MOMENTUM = 0.9
MATRIX_DECAY = 0.02
OTHER_DECAY = 0.08


class Optimizer:
    """torch's own Muon computes in bfloat16, which most CPUs only emulate."""

    def __init__(self, model: Model) -> None:
        hidden = [*model.lstms.parameters(), model.projection.weight, model.readout.weight]
        self._momenta = {weight: torch.zeros_like(weight) for weight in hidden if weight.ndim == 2}
        others = [weight for weight in model.parameters() if weight not in self._momenta]
        self._adam = torch.optim.AdamW(
            others, betas=(MOMENTUM, 0.98), weight_decay=OTHER_DECAY, fused=True
        )

    def step(self, pace: float) -> None:
        """Apply the gradients at `pace` times the full learning rates."""
        self._adam.param_groups[0]["lr"] = OTHER_RATE * pace
        self._adam.step()
        for weight, momentum in self._momenta.items():
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 1 - MOMENTUM)
            update = _orthogonalise(weight.grad.lerp(momentum, MOMENTUM))
            rate = MATRIX_RATE * pace
            weight.data.mul_(1 - rate * MATRIX_DECAY).sub_(update, alpha=rate)


def _orthogonalise(matrix: Tensor) -> Tensor:
    """Bring the singular values near 1, by Muon's quintic Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        polynomial = torch.addmm(gram, gram, gram, beta=-4.7750, alpha=2.0315)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=3.4445)
    return matrix

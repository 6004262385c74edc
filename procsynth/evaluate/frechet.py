"""The Fréchet distance between two sets of embeddings."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..errors import ProcsynthError


def frechet_distance(first: ArrayLike, second: ArrayLike) -> float:
    """‖μ1 - μ2‖² + tr(Σ1 + Σ2 - 2√(Σ1 Σ2)) for one vector a row, with covariances that divide by n - 1.

    With fewer vectors than dimensions the covariances are singular, and a matrix square root is slow and inexact.
    But if Σ = RᵀR, the trace of that root is the sum of the singular values of R1 R2ᵀ.
    """
    (mean_1, root_1), (mean_2, root_2) = _mean_and_root(first), _mean_and_root(second)
    if len(mean_1) != len(mean_2):
        raise ProcsynthError(f"embeddings of {len(mean_1):,} and {len(mean_2):,} dimensions cannot be compared")
    shared = np.linalg.svd(root_1 @ root_2.T, compute_uv=False).sum()
    return max(0.0, float(np.sum((mean_1 - mean_2) ** 2) + np.sum(root_1**2) + np.sum(root_2**2) - 2 * shared))


def _mean_and_root(vectors: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    rows = np.asarray(vectors, dtype=np.float64)
    if len(rows) < 2:
        raise ProcsynthError("a Fréchet distance needs at least two embeddings on each side")
    mean = rows.mean(axis=0)
    return mean, np.linalg.qr(rows - mean, mode="r") / np.sqrt(len(rows) - 1)


def embedding_files(folder: Path, embedding: str) -> list[Path]:
    """Those in the scorer's layout, `embeddings/NAME/*.npy`, or else those in the folder itself."""
    for place in (folder / "embeddings" / embedding, folder / embedding, folder):
        if files := sorted(place.glob("[!.]*.npy")):
            return files
    raise ProcsynthError(f"no .npy files in {folder} or in {folder / 'embeddings' / embedding}")


def read_embeddings(files: list[Path]) -> NDArray[np.float64]:
    blocks = [_read(file) for file in files]
    for file, block in zip(files, blocks, strict=True):
        if block.shape[1] != blocks[0].shape[1]:
            raise ProcsynthError(f"{file} has {block.shape[1]:,} dimensions, but {files[0]} has {blocks[0].shape[1]:,}")
    return np.concatenate(blocks)


def _read(file: Path) -> NDArray[np.float64]:
    try:
        block = np.atleast_2d(np.asarray(np.load(file), dtype=np.float64))
    except (OSError, ValueError, EOFError) as error:
        raise ProcsynthError(f"{file} is not a NumPy array of numbers") from error
    if block.ndim != 2 or not np.isfinite(block).all():
        raise ProcsynthError(f"{file} must hold finite numbers, one vector a row")
    return block

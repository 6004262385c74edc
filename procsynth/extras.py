"""The optional parts, whose libraries a plain install leaves out."""

from importlib.util import find_spec

from .errors import ProcsynthError


def require(extra: str, *modules: str) -> None:
    """Call it before importing `modules`, so that their absence gives advice and no traceback."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        raise ProcsynthError(
            f"this needs {' and '.join(missing)}; install procsynth with its {extra} extra, "
            f'as in: pip install ".[{extra}]"'
        )

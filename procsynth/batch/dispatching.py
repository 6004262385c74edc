"""Feeding tasks to any executor, a few at a time, and telling a bad task from a bad worker."""

import itertools
import secrets
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from typing import Any, TypeVar

from ..errors import ProcsynthError

Task = TypeVar("Task")
Result = TypeVar("Result")


def dispatch(
    executor: Executor,
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    *,
    in_flight: int,
    check_worker: Callable[[], object],
) -> Generator[tuple[Task, Result | BaseException], None, None]:
    """Each task with its result, as they finish.

    A task that fails is tried again alone, since its worker may have died of another's doing. If it fails again its
    result is the exception, provided that `check_worker` still runs; otherwise no task could succeed.
    """
    waiting = iter(tasks)
    running: dict[Future[Result], Task] = {}
    suspects: list[Task] = []
    try:
        while True:
            if not suspects:
                for task in itertools.islice(waiting, in_flight - len(running)):
                    running[_submit(executor, work, task)] = task
            if running:
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    task = running.pop(future)
                    if isinstance(result := _outcome(future), BaseException):
                        suspects.append(task)
                    else:
                        yield task, result
            elif suspects:
                task = suspects.pop()
                if isinstance(result := _outcome(_submit(executor, work, task)), BaseException):
                    check_workers(executor, check_worker)
                yield task, result
            else:
                return
    finally:
        for future in running:
            future.cancel()


def check_workers(executor: Executor, check_worker: Callable[[], object]) -> None:
    error = _outcome(_submit(executor, check_worker))
    if isinstance(error, ProcsynthError):
        raise error
    if isinstance(error, BaseException):
        raise ProcsynthError(f"the workers cannot render: {type(error).__name__}: {error}") from error


def _submit(executor: Executor, function: Callable[..., Result], *arguments: Any) -> Future[Result]:
    try:
        return executor.submit(_attempt, secrets.token_hex(8), function, *arguments)
    except Exception as error:  # a broken pool refuses new work
        failed: Future[Result] = Future()
        failed.set_exception(error)
        return failed


def _attempt(token: str, function: Callable[..., Result], *arguments: Any) -> Result:
    """Dask answers a call that it has seen from memory, failure included. The token makes each one new."""
    return function(*arguments)


def _outcome(future: Future[Result]) -> Result | BaseException:
    try:
        return future.exception() or future.result()
    except Exception as error:  # cancelled
        return error

"""Keeps calls into the library safe beside threads, forks, Ctrl-C and timeouts."""

import _thread
import atexit
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ._library import library

Result = TypeVar("Result")

# How long a call that is overdue gets to end, in seconds, before it is left to end on its own.
_GRACE = 0.05
# How long the interpreter's end waits for such calls to remove their unfinished files.
_LAST_GRACE = 5


class Overdue(Exception):
    """The work was cancelled for taking too long."""


class _Workshop:
    """The calls that are running in this process, and the renderers that wait for the next."""

    def __init__(self) -> None:
        self.open()

    def open(self) -> None:
        """In a child, the parent's renderers are dropped unfreed: Pango may have had threads for them."""
        self._door = threading.RLock()
        self._changed = threading.Condition()
        self._running: set[object] = set()
        self._idle: list[int] = []
        self.has_overdue_calls = False

    def close(self) -> None:
        """Waits for the running calls, whose locks a child could never take."""
        self._door.acquire()
        with self._changed:
            self._changed.wait_for(lambda: not self._running)

    def wind_up(self) -> None:
        if self.has_overdue_calls:
            with self._changed:
                self._changed.wait_for(lambda: not self._running, _LAST_GRACE)

    def reopen(self) -> None:
        self._door.release()

    @contextmanager
    def visit(self) -> Iterator[None]:
        """No fork happens inside."""
        # Unlike a count, a ticket stays right wherever a KeyboardInterrupt strikes.
        ticket = object()
        try:
            with self._door:
                self._running.add(ticket)
            yield
        finally:
            with self._changed:
                self._running.discard(ticket)
                self._changed.notify_all()

    @contextmanager
    def renderer(self) -> Iterator[int]:
        """Lends the renderer that was used last, and so is the warmest. For use during a visit."""
        try:
            renderer = self._idle.pop()
        except IndexError:
            renderer = library.chessmedia_renderer_new()
        try:
            yield renderer
        finally:
            if len(self._idle) < _MOST_IDLE:
                self._idle.append(renderer)
            else:
                library.chessmedia_renderer_free(renderer)


_MOST_IDLE = 2 * (os.cpu_count() or 1)

workshop = _Workshop()
os.register_at_fork(before=workshop.close, after_in_parent=workshop.reopen, after_in_child=workshop.open)
atexit.register(workshop.wind_up)


def interruptibly(work: Callable[[], Result], cancel: Callable[[], None], timeout: float | None) -> Result:
    """Python handles signals on the main thread alone, and never inside C. So that thread only waits.

    So does a thread with a timeout, which then holds also while a library is deaf to being cancelled.
    """
    if timeout is None and threading.current_thread() is not threading.main_thread():
        return work()
    if timeout is not None and timeout <= 0:
        raise Overdue
    results: list[Result] = []
    errors: list[BaseException] = []
    done = threading.Lock()

    def run() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)
        finally:
            done.release()

    done.acquire()
    try:
        _thread.start_new_thread(run, ())
    except RuntimeError:
        # The interpreter is ending, or the system has no thread to give.
        return work()
    except BaseException:
        cancel()
        raise
    try:
        is_done = done.acquire(timeout=-1 if timeout is None else min(timeout, threading.TIMEOUT_MAX))
    except BaseException:
        cancel()
        # Unfinished files are removed before the exception goes on. A second Ctrl-C does not wait.
        if not results and not errors:
            done.acquire()
        raise
    if not is_done:
        cancel()
        if not done.acquire(timeout=_GRACE):
            workshop.has_overdue_calls = True
        raise Overdue
    if errors:
        raise errors.pop()
    return results[0]

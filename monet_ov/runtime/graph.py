"""A compiled graph, whose runs can be stopped."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
import openvino as ov

from monet_ov.arrays import Floats
from monet_ov.runtime.milestones import Milestones
from monet_ov.runtime.observer import current_observer

POLL_MILLISECONDS = 100
GRACE_MILLISECONDS = 1500


class DeviceFailure(Exception):
    """OpenVINO could not compile or run a graph."""


@contextmanager
def device_failures() -> Iterator[None]:
    """OpenVINO raises RuntimeError, as a caller's callback may. This tells them apart."""
    try:
        yield
    except RuntimeError as error:
        raise DeviceFailure(str(error).strip().rpartition("\n")[2][:200]) from error


class Graph:
    """It has one infer request: the NPU's pipeline breaks with a second."""

    def __init__(self, compiled: Any, in_integers: bool, after_first_run: Callable[[], None]) -> None:
        self.compiled = compiled
        self.stages = [compiled]  # all that a call runs
        self.in_integers = in_integers
        self.request = compiled.create_infer_request()
        self._milestones = Milestones(self.request)
        self._after_first_run = after_first_run
        self._last_output = len(compiled.outputs) - 1
        self._bound: dict[str, Any] = {}  # the tensors that the request holds, by input
        self._has_run = False
        self.needs_recompile = False

    def __call__(self, inputs: Mapping[str, Any]) -> Floats:
        observer = current_observer()
        observer.check_cancel()
        self._milestones.reset()
        try:
            with device_failures():
                self.request.start_async(self._newly_bound(inputs), share_inputs=True)
            # Waiting in slices lets Ctrl-C, or a client that hangs up, stop a run that takes minutes.
            while not self._wait():
                observer.check_cancel()
                observer.run_advanced(self._milestones.fraction())
        except BaseException:
            self._stop()
            raise
        if not self._has_run:
            self._has_run = True
            self._after_first_run()
        return np.array(self.request.get_output_tensor(self._last_output).data, np.float32)

    def _newly_bound(self, inputs: Mapping[str, Any]) -> dict[str, Any]:
        """Without the tensors that the request still holds: binding a KV cache's anew takes a millisecond."""
        new = {name: value for name, value in inputs.items() if self._bound.get(name) is not value}
        self._bound = {name: value for name, value in inputs.items() if isinstance(value, ov.Tensor)}
        return new

    def _wait(self) -> bool:
        with device_failures():
            return bool(self.request.wait_for(POLL_MILLISECONDS))

    def _stop(self) -> None:
        """Let a short run finish. One that is cut short leaves the CPU plugin's buffers in disorder for good."""
        self.needs_recompile = True
        with suppress(RuntimeError):  # It reports the cancellation, or the run's own failure again.
            if self.request.wait_for(GRACE_MILLISECONDS):
                self.needs_recompile = False
            else:
                self.request.cancel()
                self.request.wait()

"""The cache of a decoder with recurrent layers, whose state cannot be rewound and so is kept in snapshots."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from monet_ov.runtime.kv_cache import BlockTable, Cache, shared_length

EMPTY = 0  # the slot of the state before any position
NEEDED_SLOTS = 3  # by a running sequence: one to read, one to write, and one from before its draft tokens
# A call that takes snapshots on its way writes the state at every position. More positions than this between two
# snapshots are therefore cheaper in a call of their own.
LONGEST_GAP = 16
SPACING = 1024  # Along a long text, the state at a call's end is kept about this often.


@dataclass(frozen=True)
class Plan:
    """Where a decoder call reads and writes one sequence's recurrent state, as slot numbers in a pool of states."""

    source: int  # the slot that it starts from, which it leaves unchanged
    targets: dict[int, int]  # length -> slot, in rising order; the last is where the call ends
    is_source_kept: bool  # If False, the source is freed once the call has succeeded.


@dataclass(eq=False)
class _States:
    """One sequence's tokens, and the slots that hold its saved recurrent states, by prefix length."""

    entries: list[Hashable]
    slots: dict[int, int] = field(default_factory=dict)  # length -> the slot with the state after so many entries


class SnapshotCache(Cache):
    """A prefix cache for hybrid models: snapshots of recurrent layers' states, beside the KV cache `attention`.

    A prefix can be reused only at a length that both hold. Each snapshot lies in a numbered slot, which sequences
    share. A slot in use is never overwritten, so a failed decoder call spoils nothing.
    """

    def __init__(self, attention: Cache, max_slots: int, max_idle: int, snapshots_within_calls: bool) -> None:
        self.holds_many = attention.holds_many
        self._attention = attention
        self._max_slots = max_slots
        self._max_idle = max_idle
        self._snapshots_within_calls = snapshots_within_calls
        self._active: dict[BlockTable, _States] = {}
        self._idle: list[_States] = []  # least recently used first
        self._free: list[int] = []
        self.references: Counter[int] = Counter()  # for each slot in use, the sequences that have it
        self.plans: dict[BlockTable, Plan] = {}  # for the decoder

    def match(self, entries: Sequence[Hashable]) -> BlockTable:
        found: dict[int, int] = {}
        for states in [*self._idle, *self._active.values()]:
            shared = shared_length(states.entries, entries)
            found |= {length: slot for length, slot in states.slots.items() if length <= shared}
        length = max(found, default=0)
        table = self._attention.match(entries[:length])
        while len(table.entries) < length:  # Some of its keys and values were evicted.
            length = _last_up_to(found, len(table.entries))
            self._attention.release(table)
            table = self._attention.match(entries[:length])
        slots = {each: slot for each, slot in found.items() if each <= length}
        self.references.update(slots.values())
        self._active[table] = _States(table.entries, slots)
        return table

    def reserve(self, table: BlockTable, length: int) -> bool:
        is_crowded = len(self._active) > max(1, self._max_slots // NEEDED_SLOTS)
        return not is_crowded and self._attention.reserve(table, length)

    def call_budget(self, wanted: Sequence[range], budget: int) -> int:
        return self._attention.call_budget(wanted, budget)

    def prepare(self, table: BlockTable, length: int, resume_points: Sequence[int]) -> int:
        states, start = self._active[table], len(table.entries)
        earlier = {each for each in states.slots if each <= start}
        kept = earlier & set(resume_points)
        spaced = _spaced(earlier) if self._has_room() else []
        self._keep(states, {start, *kept, *spaced})
        # The first of a run of points stands for the rest, at the price of computing those again.
        firsts = [point for point in resume_points if point - 1 not in resume_points]
        candidates = resume_points if self._snapshots_within_calls else firsts
        points = [point for point in candidates if point > start]
        end = self._attention.prepare(table, self._end_of_call(start, length, points), resume_points)
        targets = {end: self._allocate()}
        states.slots |= targets
        for point in [point for point in points if point < end]:
            if point == firsts[-1] or self._has_room():
                states.slots[point] = targets[point] = self._allocate()
        source = states.slots[start] if start else EMPTY
        is_kept = start in kept or start in _spaced(earlier) or self.references[source] > 1
        self.plans[table] = Plan(source, dict(sorted(targets.items())), is_kept)
        return end

    def rewind(self, table: BlockTable, length: int) -> int:
        self._drop_source(table)
        return self._attention.rewind(table, _last_up_to(self._active[table].slots, length))

    def recover(self, table: BlockTable) -> None:
        self._attention.recover(table)

    def release(self, table: BlockTable) -> None:
        self._drop_source(table)
        states = self._active.pop(table)
        self._keep(states, {length for length in states.slots if length <= len(table.entries)})
        if states.slots:
            self._idle.append(_States(list(table.entries), states.slots))
        self._attention.release(table)
        self._evict_down_to(self._max_slots)

    def _drop_source(self, table: BlockTable) -> None:
        """Release the recurrent state that this sequence's last decoder call started from.

        The state is kept if that call failed, or if it is to serve as a snapshot for prefix reuse.
        """
        states, plan = self._active[table], self.plans.pop(table, None)
        if plan and not plan.is_source_kept and len(table.entries) in plan.targets:
            self._keep(states, {length for length, slot in states.slots.items() if slot != plan.source})

    def _end_of_call(self, start: int, length: int, points: list[int]) -> int:
        """Return the position at which a decoder call for the positions `start` to `length` must stop.

        It may stop early, so that the recurrent state can be saved at the lengths `points`.
        """
        if not points or points[0] >= length:
            return length
        if not self._snapshots_within_calls:
            return points[0]
        stops = [start, *(point for point in points if point < length), length]
        for before, after in pairwise(stops):
            if after - before > LONGEST_GAP:
                return after if before == start else before
        return length

    def _has_room(self) -> bool:
        """Whether there is room for an optional state snapshot, beyond those that the running sequences need."""
        pinned = {slot for states in self._active.values() for slot in states.slots.values()}
        return len(pinned) + (NEEDED_SLOTS - 1) * len(self._active) <= self._max_slots

    def _allocate(self) -> int:
        self._evict_down_to(self._max_slots - 1)
        slot = self._free.pop() if self._free else EMPTY + 1 + len(self.references)
        self.references[slot] = 1
        return slot

    def _evict_down_to(self, slots: int) -> None:
        """Evict finished sequences' snapshots until at most `slots` slots are in use, or none is left to evict.

        No more than `max_idle` finished sequences are kept either way.
        """
        while self._idle and (len(self.references) > slots or len(self._idle) > self._max_idle):
            oldest = self._idle[0]
            self._keep(oldest, set(sorted(oldest.slots)[:-1]))  # The earlier a snapshot, the more prompts share it.
            if not oldest.slots:
                self._idle.pop(0)

    def _keep(self, states: _States, lengths: set[int]) -> None:
        """Keep a sequence's snapshots at these `lengths`, and release its others."""
        for length in states.slots.keys() - lengths:
            slot = states.slots.pop(length)
            self.references[slot] -= 1
            if not self.references[slot]:
                del self.references[slot]
                self._free.append(slot)


def _spaced(lengths: set[int]) -> list[int]:
    """Pick from snapshot lengths, in rising order, some that lie at least `SPACING` positions apart."""
    chosen = [0]
    for length in sorted(lengths):
        if length - chosen[-1] >= SPACING:
            chosen.append(length)
    return chosen[1:]


def _last_up_to(slots: dict[int, int], limit: int) -> int:
    """Return the greatest key of `slots`, a prefix length with a saved state, that is at most `limit`, or else 0."""
    return max((length for length in slots if length <= limit), default=0)

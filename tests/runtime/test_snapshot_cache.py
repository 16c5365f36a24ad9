"""The snapshot cache, with a fake decoder whose state is simply all that it was fed."""

from hypothesis import given, settings
from hypothesis import strategies as st

from monet_ov.runtime.kv_cache import BlockCache
from monet_ov.runtime.snapshot_cache import EMPTY, NEEDED_SLOTS, SnapshotCache


class Decoder:
    def __init__(self, max_slots=50, max_blocks=10**4, within_calls=True):
        self.cache = SnapshotCache(BlockCache(4, max_blocks, 8, lambda *_: None), max_slots, 8, within_calls)
        self.slots = {EMPTY: []}
        self.calls = []

    def call(self, table, entries, points, most=1000):
        start = len(table.entries)
        end = self.cache.prepare(table, min(len(entries), start + most), points)
        plan = self.cache.plans[table]
        assert self.slots[plan.source] == entries[:start]
        assert start < end == list(plan.targets)[-1]
        self.slots |= {slot: entries[:length] for length, slot in plan.targets.items()}
        table.entries += entries[start:end]
        self.calls.append(end - start)

    def run(self, entries, points=()):
        """How many entries were found in the cache."""
        table = self.cache.match(entries[:-1])
        found = len(table.entries)
        while len(table.entries) < len(entries):
            assert self.cache.reserve(table, len(entries))
            self.call(table, entries, list(points))
        self.cache.release(table)
        return found


def test_a_prompt_resumes_from_the_last_snapshot_that_it_shares():
    decoder, prompt = Decoder(), list(range(930))
    decoder.run(prompt, [900, 925])
    assert decoder.calls == [900, 25, 5]
    assert [decoder.run([*prompt[:shared], -1, -2]) for shared in (930, 928, 924, 899)] == [930, 925, 900, 0]


def test_snapshots_that_lie_close_together_share_a_call():
    decoder = Decoder()
    decoder.run(list(range(330)), [10, 300, 310, 325])
    assert decoder.calls == [10, 290, 30]


def test_a_long_text_has_snapshots_along_it():
    decoder, text = Decoder(), list(range(5000))
    decoder.run(text)
    assert decoder.run([*text[:4900], -1]) == 4000


prompts = st.lists(st.integers(0, 1), min_size=1, max_size=12)
actions = st.tuples(st.sampled_from(["open", "step", "step", "guess", "fail", "close"]), st.integers(0, 9), prompts)


@settings(max_examples=100)
@given(st.lists(actions, max_size=60), st.integers(0, 12), st.integers(4, 40), st.booleans())
def test_each_call_starts_from_its_own_state_within_the_budget(script, max_slots, max_blocks, within_calls):
    decoder, running = Decoder(max_slots, max_blocks, within_calls), {}
    cache = decoder.cache
    for action, number, entries in script:
        if action == "open" or not running:
            table = cache.match(entries[:-1])
            running[table] = entries
        else:
            table = list(running)[number % len(running)]
        wanted = running[table] = running[table] + (entries if len(table.entries) == len(running[table]) else [])
        if action == "close" or not cache.reserve(table, len(wanted)):
            cache.release(table)
            del running[table]
        elif action == "fail":
            cache.prepare(table, len(wanted), [2, 3])
            decoder.slots |= dict.fromkeys(cache.plans[table].targets.values())
            cache.recover(table)
            cache.release(table)
            del running[table]
        elif action == "guess":
            right = len(table.entries) + 1
            while len(table.entries) < len(wanted):
                decoder.call(table, wanted, list(range(right, len(wanted))))
            assert cache.rewind(table, min(right + number, len(wanted))) >= right
            running[table] = [*table.entries, 2]
        else:
            decoder.call(table, wanted, [2, 3], most=number + 1)
        assert len(cache.references) <= max_slots + NEEDED_SLOTS * len(running)

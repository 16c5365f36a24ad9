"""The block cache against a plain model of memory, in which each slot holds the whole prefix that made it."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from monet_ov.runtime.kv_cache import BlockCache, shared_length

MAX_IDLE_TABLES = 64
SIZE = 4


class Memory:
    def __init__(self, max_blocks):
        self.blocks = {}
        self.cache = BlockCache(SIZE, max_blocks, MAX_IDLE_TABLES, lambda source, target: self.copy(source, target))

    def copy(self, source, target):
        self.blocks[target] = dict(self.blocks.get(source, {}))

    def write(self, table, entries):
        if not self.cache.reserve(table, len(table.entries) + len(entries)):
            return
        for entry in entries:
            block, slot = divmod(len(table.entries), SIZE)
            table.entries.append(entry)
            self.blocks.setdefault(table.blocks[block], {})[slot] = tuple(table.entries)

    def run(self, entries):
        """Return how many were cached."""
        table = self.cache.match(entries)
        cached = len(table.entries)
        self.write(table, entries[cached:])
        self.cache.release(table)
        return cached

    def check(self):
        tables = [*self.cache.active, *self.cache.idle]
        for table in tables:
            for index in range(len(table.entries)):
                assert self.blocks[table.blocks[index // SIZE]][index % SIZE] == tuple(table.entries[: index + 1])
        assert self.cache.references == Counter(block for table in tables for block in table.blocks)
        every_block = sorted([*self.cache.references, *self.cache.free])
        assert every_block == list(range(len(every_block)))


@settings(max_examples=120)
@given(
    st.integers(1, 12),
    st.lists(
        st.tuples(
            st.sampled_from(["open", "write", "write", "rewind", "recover", "release"]),
            st.integers(0, 9),
            st.lists(st.integers(0, 1), max_size=11),
        ),
        min_size=20,
        max_size=50,
    ),
)
def test_every_table_reads_back_what_it_was_fed_and_no_block_leaks(max_blocks, actions):
    memory = Memory(max_blocks)
    cache, most_blocks = memory.cache, max_blocks
    for action, number, entries in actions:
        table = cache.active[number % len(cache.active)] if cache.active else None
        if action == "open" or table is None:
            cache.match(entries)
        elif action == "write":
            memory.write(table, entries)
            most_blocks = max(most_blocks, len(table.blocks) + 1)  # One that runs alone may pass the budget.
        elif action == "rewind":
            cache.rewind(table, len(entries))
        else:
            getattr(cache, action)(table)
        memory.check()
        assert len(cache.references) <= most_blocks


def test_the_least_recently_used_goes_first_and_from_its_end():
    memory, (first, second, third) = Memory(max_blocks=5), ([number] * 8 for number in range(3))
    assert [memory.run(each) for each in (first, second, first, third, first, second)] == [0, 0, 8, 0, 8, 4]


def test_only_so_many_finished_sequences_are_kept():
    memory = Memory(max_blocks=10**6)
    for number in range(MAX_IDLE_TABLES + 1):
        memory.run([number] * SIZE)
    assert (memory.run([1] * SIZE), memory.run([0] * SIZE)) == (SIZE, 0)


@given(st.integers(0, 3000), st.integers(0, 40))
def test_shared_length(shared, more):
    assert shared_length([7] * shared + [0] * more, [7] * shared + [1] * 50) == shared

"""Requests from an asyncio program, and prompts that are prepared once."""

import asyncio
import threading

import pytest
from helpers import CASES

import monet_ov
from monet_ov import Cancelled, MonetError

ENDLESS = dict(logit_bias={504: -100, 506: -100}, max_tokens=30000, latent_steps=0)
CASE = CASES["describe-1"]


def test_tasks_get_the_recorded_answers(monet):
    async def streamed():
        return [piece async for piece in monet.astream(CASE["messages"])]

    async def main():
        return await asyncio.gather(streamed(), monet.agenerate(CASES["count-1"]["messages"]))

    pieces, reply = asyncio.run(main())
    assert "".join(piece.text for piece in pieces) == pieces[-1].reply.text == CASE["text"]
    assert reply.token_ids == CASES["count-1"]["token_ids"]


def test_the_loop_runs_while_the_model_works(monet):
    async def main():
        loop = asyncio.get_running_loop()

        def needs_the_loop(_progress):
            asyncio.run_coroutine_threadsafe(asyncio.sleep(0), loop).result(60)

        return await monet.agenerate("Hi", max_tokens=1, progress=needs_the_loop)

    assert asyncio.run(main()).stats.new_tokens == 1


@pytest.mark.parametrize("way", ["agenerate", "astream", "break"])
def test_a_task_that_is_cancelled_or_stops_reading_ends_the_work(fresh, way):
    scheduler, own = fresh._engine.loaded().loop.scheduler, threading.Event()

    async def work():
        if way == "agenerate":
            await fresh.agenerate("Hi", cancel=own, **ENDLESS)
        async for _ in fresh.astream("Hi", cancel=own, **ENDLESS):
            if way == "break":
                await asyncio.sleep(0.05)
                break

    async def main():
        task = asyncio.create_task(work())
        while not (scheduler.running or task.done()):
            await asyncio.sleep(0.005)
        if way != "break":
            task.cancel()
        await asyncio.wait([task])
        while scheduler.running or any(each.name.startswith("monet-ov request") for each in threading.enumerate()):
            await asyncio.sleep(0.005)

    asyncio.run(asyncio.wait_for(main(), 60))
    assert not own.is_set()


def test_a_stream_that_is_cancelled_between_pieces_gives_up_its_place_though_the_error_is_kept(fresh):
    scheduler = fresh._engine.loaded().loop.scheduler

    async def main():
        pieces = fresh.astream("Hi", **ENDLESS)
        await anext(pieces)
        assert scheduler.running
        with pytest.raises(asyncio.CancelledError) as kept:
            await pieces.athrow(asyncio.CancelledError())
        while scheduler.running:
            await asyncio.sleep(0.005)
        return kept

    asyncio.run(asyncio.wait_for(main(), 60))


def test_errors_reach_the_task(monet):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        asyncio.run(monet.agenerate("Hi", cancel=cancel))
    with pytest.raises(MonetError, match="max_tokens"):
        asyncio.run(monet.agenerate("Hi", max_tokens=0))


def test_a_prepared_prompt_serves_many_requests_of_its_own_model(monet, exported):
    prepared = monet.prepare(CASE["messages"])
    assert [monet.generate(prepared).token_ids for _ in range(2)] == [CASE["token_ids"]] * 2
    assert len(prepared) == CASE["prompt_tokens"]
    assert monet.embed(prepared) @ CASE["embedding"] > 0.9999
    with pytest.raises(MonetError, match="Another model"):
        monet_ov.load(exported(), "CPU").generate(prepared)

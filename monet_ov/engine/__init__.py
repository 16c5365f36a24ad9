"""From a request to its reply.

A request's own thread samples, applies the latent rule and runs the vision tower (`engine.py`, `steps.py`). For each
position it needs, it waits (`forward.py`) on the one thread that batches all requests (`loop.py`, `scheduler.py`).
"""

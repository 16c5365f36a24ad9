"""From a request to its reply.

The caller's thread runs the vision tower, samples and applies the latent rule (`engine.py`, `steps.py`). For each
position that it needs, it waits (`request.py`) on the one thread that batches all requests (`scheduler.py`).
"""

"""Idefics3 and SmolVLM: a SigLIP tower on square tiles, before a Llama decoder."""

"""Reads what `save_pretrained` wrote, in a folder or on the Hugging Face Hub: configs, tokenizer, weights, adapter."""

"""Reads a checkpoint's files, in a folder or on the Hugging Face Hub."""

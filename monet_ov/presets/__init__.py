"""What is particular to a fine-tune: its prompts, its settings, and how its replies are read."""

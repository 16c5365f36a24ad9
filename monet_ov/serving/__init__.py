"""The HTTP server, for OpenAI's and Ollama's clients."""

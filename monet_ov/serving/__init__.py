"""The HTTP server, batch jobs and evaluation: thin layers over the public API."""

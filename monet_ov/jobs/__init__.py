"""Many requests from a file: batch jobs and benchmark sets, on this machine or on Ray."""

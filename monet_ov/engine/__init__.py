"""The step loop, the latent rule, sampling, stopping, and reuse of earlier work."""

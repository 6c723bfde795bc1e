"""The network service: its ports, limits, settings and metrics."""

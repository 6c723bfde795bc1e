"""The streams that follow matches: `Watch`, `Play` and `PlayMany`."""

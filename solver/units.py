"""Sizes in bytes."""

KB, MB, GB = 2**10, 2**20, 2**30

"""Settles arguments about a pile of the Classic or H2O deck."""

"""From a grid of cells to games."""

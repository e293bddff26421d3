"""From what was entered to totals, winners and who goes first."""

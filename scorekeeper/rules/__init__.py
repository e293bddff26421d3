"""The game itself, as pure functions of stored facts."""

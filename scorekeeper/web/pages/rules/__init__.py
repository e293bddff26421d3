"""The Rules tab: the reference, the editor and the referee."""

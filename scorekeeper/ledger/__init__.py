"""The stored facts of every table, and the only code that changes them."""

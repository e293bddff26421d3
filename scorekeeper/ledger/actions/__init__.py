"""The verbs. Each makes its edits through a Change, and says in the log what it did."""

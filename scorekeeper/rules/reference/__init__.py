"""The quick reference: the rules in words, and how people ask about them."""

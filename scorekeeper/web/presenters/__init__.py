"""What templates are given: the rules' answers, in the words and shapes that a page shows."""

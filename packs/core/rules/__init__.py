"""The book's rules, one subject to a file."""

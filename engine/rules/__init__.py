"""What rules are made of: the run, questions, events, modifiers, effects, triggers and view data."""

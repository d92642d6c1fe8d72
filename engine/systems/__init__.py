"""The five systems. Each owns a procedure, and asks the campaign's ruleset for the dice."""

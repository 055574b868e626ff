"""What `routes/challenges.py` answers with: a challenge's table, and what follows from it."""

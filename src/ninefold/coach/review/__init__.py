"""What a finished game's log shows: the moments that mattered, and the player's skills."""

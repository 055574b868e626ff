"""What builds the data and files that ship. Not in the wheel."""

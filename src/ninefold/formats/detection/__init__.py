"""Telling the formats apart by their content."""

"""The examples that the guide shows, and finding them."""

"""The HTTP server. Its routes hold no SQL and no solving logic."""

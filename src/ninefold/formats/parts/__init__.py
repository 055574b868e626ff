"""What the formats are built from: lines, JSON, XML, lz-string, cages, limits and errors."""

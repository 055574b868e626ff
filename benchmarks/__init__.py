"""Speed, side by side with peers. Run `python -m benchmarks --help`."""

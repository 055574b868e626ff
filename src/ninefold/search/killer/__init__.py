"""The kernel for puzzles with cages: candidate masks, narrowed by houses and sums."""

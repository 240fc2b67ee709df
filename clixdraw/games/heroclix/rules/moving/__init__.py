"""Moving and placing: bases, steps, swings, breaking away, and what is taken along."""

"""The strategy lab: the hand checker, par sheets and printing."""

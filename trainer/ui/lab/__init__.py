"""House rules and the strategy lab: the hand checker, par sheets and printing."""

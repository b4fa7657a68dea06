"""What the Ante-and-raise games share: their settlement, analysis and drills."""

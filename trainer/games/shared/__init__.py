"""The drills that all games share: chips, payouts, audits and table procedure."""

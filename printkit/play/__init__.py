"""Dice, turns, deals and odds. Pure: randomness is passed in, and results are data."""

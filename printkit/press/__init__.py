"""From decks to pages: the preflight, card sheets, the calibration sheet and previews."""

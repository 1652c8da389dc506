# The stats card on its side.
version: 1
extends: stats
landscape: true

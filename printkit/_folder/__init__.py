"""What `output` needs to change a folder safely: turns, the ledger, and a swap that undoes."""

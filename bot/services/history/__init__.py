"""Reading what finished matches left behind, and the rules that judge and rate them."""

"""The compiled search behind `strong` and the review. Importing its modules loads Numba and NumPy."""

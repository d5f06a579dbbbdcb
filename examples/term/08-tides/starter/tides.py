def highest(heights):
    return 0  # Replace this line.


# Write count_rises here.

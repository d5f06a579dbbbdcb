import sys


def to_minutes(time):
    return 0  # Replace this line.


# Write your main program here.

import random

# Write your program here.

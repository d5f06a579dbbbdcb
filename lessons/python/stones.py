# Stones: each lesson adds to this program.

combination = int(input("Enter combination for the treasure chest (5-10): "))

# Stones. This one program grows with each lesson, from the first on.

combination = int(input("Enter combination for the treasure chest (5-10): "))

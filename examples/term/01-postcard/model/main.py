print("Dear Sam,")
print('The island is "very" windy.')
print("See you in 3 days!")

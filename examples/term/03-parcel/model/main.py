grams = int(input("Weight in grams? "))
if grams <= 0:
    print("Not a weight")
elif grams <= 100:
    print("Postage: 2 coins")
elif grams <= 2000:
    print("Postage: 5 coins")
else:
    print("Too heavy")

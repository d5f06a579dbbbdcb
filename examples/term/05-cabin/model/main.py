while True:
    cabin = int(input("Which cabin? "))
    if cabin < 1 or cabin > 40:
        print("No such cabin")
    elif cabin == 13:
        print("That one is closed")
    else:
        print("Booked cabin", cabin)
        break

def ticket_price(age):
    return -1  # Replace this line.


# Write group_price here.

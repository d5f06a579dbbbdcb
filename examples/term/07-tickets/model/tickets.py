def ticket_price(age):
    if age < 5:
        return 0
    if age < 18:
        return 4
    if age >= 65:
        return 6
    return 10


def group_price(people):
    return 10 * (people - people // 5)

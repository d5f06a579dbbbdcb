import sys


def to_minutes(time):
    hour, colon, minute = time[:2], time[2:3], time[3:]
    if len(time) != 5 or colon != ":" or not (hour + minute).isdecimal():
        raise ValueError("Not a time")
    if int(hour) > 23 or int(minute) > 59:
        raise ValueError("Not a time")
    return 60 * int(hour) + int(minute)


try:
    minutes = to_minutes(input("What time? "))
    print("Minutes since midnight:", minutes)
except ValueError as error:
    print(error, file=sys.stderr)
    sys.exit(1)

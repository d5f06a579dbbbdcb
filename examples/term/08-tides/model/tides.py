def highest(heights):
    best = heights[0]
    for height in heights:
        if height > best:
            best = height
    return best


def count_rises(heights):
    rises = 0
    for hour in range(1, len(heights)):
        if heights[hour] > heights[hour - 1]:
            rises += 1
    return rises

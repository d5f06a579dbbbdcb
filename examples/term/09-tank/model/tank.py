class Tank:
    def __init__(self, capacity):
        self.capacity = capacity
        self.water = 0

    def fill(self, litres):
        self.water = min(self.capacity, self.water + litres)

    def take(self, litres):
        taken = min(litres, self.water)
        self.water -= taken
        return taken

    def __str__(self):
        return f"{self.water} of {self.capacity} litres"

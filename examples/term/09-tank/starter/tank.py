class Tank:
    def __init__(self, capacity):
        pass  # Replace this line, then write the other methods.

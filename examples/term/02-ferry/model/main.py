bus = int(input("Minutes on the bus? "))
ferry = int(input("Minutes on the ferry? "))
minutes = bus + ferry
print(f"The journey takes {minutes // 60} h {minutes % 60} min")

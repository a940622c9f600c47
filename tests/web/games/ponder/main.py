print("pondering")
while True:
    pass

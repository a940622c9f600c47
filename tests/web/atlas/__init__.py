TITLE = '<img src=x> "Atlas"'
KEY = "a"

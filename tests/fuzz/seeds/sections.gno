[Description]
Boat

2024/01/02
[License]
CC0
[Dimensions]
2
2
[Row clues]
2
0
[Column clues]
1
1
[Solution grid]
2 2 
1 1 

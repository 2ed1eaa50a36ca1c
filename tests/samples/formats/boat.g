#d
   0:.   #E0F0FF
   a:a   #000000
   b:b   #D02020
   c:c   #804000
: rows
1a
1a 1b
1a 2b

6c
4c

: columns
1c
2c
3a 2c
2b 2c
1b 2c
1c
: end

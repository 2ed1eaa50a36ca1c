Prose
#d
 0:   white
 1:*  #000
 r:r  red note
: rows
1 1r

: columns
1
1r
: end

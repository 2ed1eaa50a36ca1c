<picmi name="Set">
<board name="A" author="B" difficulty="1"><row>1-</row><row>--</row></board>
<board name="C"><xpm>none.xpm</xpm></board>
</picmi>

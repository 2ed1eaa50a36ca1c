<?xml version="1.0" encoding="UTF-8"?>
<!-- .mk is left to makefiles, and .g is claimed only weakly: grammars and GAP use it too. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-webpbn+xml">
    <comment>Nonogram (webpbn XML)</comment>
    <sub-class-of type="application/xml"/>
    <icon name="gridwright"/>
    <glob pattern="*.pbn"/>
    <magic priority="60">
      <match type="string" offset="0:256" value="&lt;puzzleset"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-nonogram">
    <comment>Nonogram</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridwright"/>
    <glob pattern="*.non"/>
  </mime-type>
  <mime-type type="text/x-nonogram-pack">
    <comment>Set of nonograms</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridwright"/>
    <glob pattern="*.nonpack"/>
  </mime-type>
  <mime-type type="text/x-nonogram-olsak">
    <comment>Nonogram (Olšák)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridwright"/>
    <glob pattern="*.g" weight="30"/>
  </mime-type>
  <mime-type type="text/x-nonogram-nin">
    <comment>Nonogram (NIN)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridwright"/>
    <glob pattern="*.nin"/>
  </mime-type>
  <mime-type type="text/x-nonogram-cwd">
    <comment>Nonogram (CWD)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridwright"/>
    <glob pattern="*.cwd"/>
  </mime-type>
  <mime-type type="application/x-gnonogram-puzzle">
    <comment>Nonogram (Gnonograms)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridwright"/>
    <glob pattern="*.gno"/>
    <glob pattern="*.nonogram"/>
  </mime-type>
  <mime-type type="application/x-gridwright-clues+json">
    <comment>Unfinished nonogram clues</comment>
    <sub-class-of type="application/json"/>
    <icon name="gridwright"/>
    <glob pattern="*.gwclues"/>
  </mime-type>
</mime-info>

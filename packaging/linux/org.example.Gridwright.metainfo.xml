<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id has to be a reversed domain name. The project has none, so it uses a reserved one. -->
  <id>org.example.Gridwright</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Gridwright</name>
  <summary>Draw, check and print nonograms</summary>
  <description>
    <p>
      Gridwright is an editor for nonograms, in one ink or in colour. While you draw, it writes the clues
      and tells you whether they have exactly one solution.
    </p>
    <ul>
      <li>Repair a picture whose clues are ambiguous</li>
      <li>Turn a photo or pixel art into a puzzle</li>
      <li>Open and save the files of other nonogram tools</li>
      <li>Print sheets and booklets, or export them as PDF, SVG and PNG</li>
      <li>Step through the block game, and find the mistake in a program that plays it</li>
    </ul>
  </description>
  <launchable type="desktop-id">gridwright.desktop</launchable>
  <provides>
    <binary>gridwright</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2027-01-03"/>
    <release version="2.0.0" date="2026-12-29"/>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.invar.Invar</id>
  <name>Invar</name>
  <summary>See what a commit changed in behaviour</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Invar is an offline workbench for reviewing commits. It runs the tests of both versions,
      infers likely invariants from the recorded values, and shows how they changed, beside the
      source diff and a call graph.
    </p>
  </description>
  <launchable type="desktop-id">invar.desktop</launchable>
  <provides>
    <binary>invar</binary>
    <mediatype>application/x-invar-review</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-invar-review">
    <comment>Invar review</comment>
    <icon name="invar"/>
    <glob pattern="*.invar"/>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-uncipher">
    <comment>Uncipher puzzle</comment>
    <sub-class-of type="application/json"/>
    <icon name="uncipher"/>
    <glob pattern="*.uncipher"/>
  </mime-type>
</mime-info>

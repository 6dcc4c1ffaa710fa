<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-droidatlas-session">
    <comment>droidatlas session</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="droidatlas"/>
    <glob pattern="*.atlas"/>
    <!-- SQLite keeps the application id at byte 68. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="ATLS"/>
      </match>
    </magic>
  </mime-type>
</mime-info>

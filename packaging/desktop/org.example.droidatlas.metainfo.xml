<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id and the home page are mandatory and the project has no domain, so they use one that is reserved. -->
  <id>org.example.droidatlas</id>
  <url type="homepage">https://example.org/droidatlas</url>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>droidatlas</name>
  <summary>Explore an Android app and turn its model into tests</summary>
  <description>
    <p>
      Point droidatlas at an app on a phone or an emulator, and it explores the app over adb, with no source, and draws
      a state machine of its screens. It fills each form from a covering array, learns which values lead where, and
      shrinks the crashes that it meets.
    </p>
    <p>
      The model becomes test suites for Maestro, Appium and UI Automator, reports and coverage charts. Two demos run on
      a virtual phone, so you can try it with no device.
    </p>
  </description>
  <launchable type="desktop-id">droidatlas.desktop</launchable>
  <provides>
    <binary>droidatlas</binary>
    <binary>droidatlas-phone</binary>
    <mediatype>application/x-droidatlas-session</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

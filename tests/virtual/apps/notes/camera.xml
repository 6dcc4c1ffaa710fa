<hierarchy rotation="0">
  <node class="android.widget.FrameLayout" package="com.android.permissioncontroller" enabled="true" bounds="[0,0][720,1280]">
    <node class="android.widget.Button" package="com.android.permissioncontroller" resource-id="com.android.permissioncontroller:id/permission_allow_button" text="Allow" clickable="true" enabled="true" bounds="[40,100][680,200]" />
  </node>
</hierarchy>

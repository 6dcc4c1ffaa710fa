<hierarchy rotation="0">
  <node class="android.widget.FrameLayout" package="com.example.notes" enabled="true" bounds="[0,0][720,1280]">
    <node class="android.widget.EditText" package="com.example.notes" text="Title" clickable="true" enabled="true" bounds="[40,100][680,200]" />
    <node class="android.widget.Button" package="com.example.notes" text="Photo" clickable="true" enabled="true" bounds="[40,300][680,400]" />
  </node>
</hierarchy>

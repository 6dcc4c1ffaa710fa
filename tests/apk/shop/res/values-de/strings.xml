<resources>
    <string name="app_name">Laden</string>
</resources>

<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.shop.debug" android:versionCode="1">
    <uses-sdk android:minSdkVersion="23" android:targetSdkVersion="29" />
    <uses-permission android:name="android.permission.CAMERA" />
    <uses-permission-sdk-23 android:name="android.permission.READ_CONTACTS" />
    <application android:label="@string/app_name">
        <activity android:name="com.google.android.gms.ads.AdActivity" />
        <activity android:name="Plain" />
        <activity android:name=".Retired" android:enabled="false">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
        <activity android:name="com.shop.ui.Home" android:launchMode="singleTask" />
        <activity-alias android:name=".Icon" android:targetActivity="com.shop.ui.Home">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity-alias>
        <service android:name=".Sync" />
    </application>
</manifest>

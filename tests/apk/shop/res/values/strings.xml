<resources>
    <string name="app_name">Shop</string>
    <string name="hint_voucher">Your \"voucher\"\ncode</string>
    <string name="styled">Pay <b>now</b></string>
    <string-array name="sizes"><item>Small</item></string-array>
</resources>

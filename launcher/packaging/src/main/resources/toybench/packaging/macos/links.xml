<key>CFBundleURLTypes</key>
<array>
  <dict>
    <key>CFBundleURLName</key>
    <string>{{title}} link</string>
    <key>CFBundleURLSchemes</key>
    <array>
      <string>toybench</string>
    </array>
  </dict>
</array>

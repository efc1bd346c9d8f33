@"%~dp0..\{{name}}-console.exe" %*

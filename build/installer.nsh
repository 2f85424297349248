; Lets guests on the same network through Windows' firewall, on public networks too, since every new Wi-Fi is one.
; This needs an administrator, as installing for all users has. Without one nothing changes, and Windows asks later.

!macro removeFirewallRules
  ; All of the app's rules, since a block that an unticked prompt has left would outweigh ours.
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall delete rule name=all program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0
!macroend

!macro customInstall
  !insertmacro removeFirewallRules
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall add rule name="Tens and Twos" dir=in action=allow program="$INSTDIR\${APP_EXECUTABLE_FILENAME}" profile=any remoteip=localsubnet'
  Pop $0
!macroend

!macro customUnInstall
  !insertmacro removeFirewallRules
!macroend

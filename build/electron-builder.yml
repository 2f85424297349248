appId: org.tensandtwos.app
# This names folders and files, where an ampersand upsets shells and installers. People see "Tens & Twos".
productName: Tens and Twos
artifactName: tens-and-twos-${version}-${os}-${arch}.${ext}
directories:
  buildResources: build/icons
  output: dist
files:
  - out/main/**
  - out/preload/**
  - out/renderer/**
  - LICENSE
npmRebuild: false
publish: null
electronLanguages: [en, en-US]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The game sets no cookies, and encrypting none would still make macOS ask for the keychain.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

win:
  target: nsis
nsis:
  oneClick: false
  shortcutName: Tens & Twos

mac:
  target: dmg
  category: public.app-category.card-games
  extendInfo:
    CFBundleDisplayName: Tens & Twos
    # Without these two, macOS keeps the app off the local network and says nothing.
    NSLocalNetworkUsageDescription: Tens & Twos finds and hosts card tables on the network that you are on.
    NSBonjourServices: [_tens-and-twos._tcp]

linux:
  # AppImages abort where unprivileged user namespaces are restricted, as on Ubuntu 24.04. The .deb does not.
  target: [deb, AppImage]
  executableName: tens-and-twos
  category: Game;CardGame
  maintainer: The Tens & Twos contributors
  synopsis: The party card game, on a LAN or solo
  desktop:
    entry:
      Name: Tens & Twos

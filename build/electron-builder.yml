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
afterPack: ./build/mac-uuid.js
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
  include: build/installer.nsh
  shortcutName: Tens & Twos

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  minimumSystemVersion: '13.0'
  category: public.app-category.card-games
  extendInfo:
    CFBundleDisplayName: Tens & Twos
    # Without these two, macOS keeps the app off the local network and says nothing.
    NSLocalNetworkUsageDescription: Tens & Twos finds and hosts card tables on the network that you are on.
    NSBonjourServices: [_tens-and-twos._tcp]

linux:
  # build/deb.js packs this folder. electron-builder's own .deb needs a tool from outside the registries.
  target: dir
  executableName: tens-and-twos

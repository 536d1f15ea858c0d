appId: app.septet.editor
artifactName: septet-${version}-${os}-${arch}.${ext}
directories:
  buildResources: electron/packaging
files:
  - out/cli
  # Electron has a V8 of its own, which cannot use them.
  - "!out/cli/*.cache"
  - out/main
  - out/preload
  - out/renderer
  - electron/packaging/icon.png
  - LICENSE
# Every library is bundled, and none is native.
npmRebuild: false
publish: null
electronLanguages: [en, en-US, zh-CN, zh_CN]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

win:
  target: [nsis, zip]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  category: public.app-category.developer-tools
  # The oldest that Electron runs on.
  minimumSystemVersion: "13.0"
  target:
    - { target: dmg, arch: [arm64, x64] }
  # macOS sees only the last extension, so Septet is offered under Open With and is not the default.
  fileAssociations:
    - { ext: json, name: Septet project, role: Editor, rank: Alternate }

linux:
  # `septet` is the command line.
  executableName: septet-editor
  category: Development
  maintainer: The Septet authors
  target: [deb, tar.gz]
  fileAssociations:
    - { ext: septet.json, name: Septet project, mimeType: application/x-septet+json }

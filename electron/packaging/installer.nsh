; Windows associates by the last extension alone, and Septet must not take over every .json file.
; So *.septet.json files get a command of their own in the context menu.
!define SEPTET_VERB "Software\Classes\SystemFileAssociations\.json\shell\Septet"

!macro customInstall
  WriteRegStr SHCTX "${SEPTET_VERB}" "" "Open in Septet"
  WriteRegStr SHCTX "${SEPTET_VERB}" "AppliesTo" 'System.FileName:"*.septet.json"'
  WriteRegStr SHCTX "${SEPTET_VERB}" "Icon" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  WriteRegStr SHCTX "${SEPTET_VERB}\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
!macroend

!macro customUnInstall
  DeleteRegKey SHCTX "${SEPTET_VERB}"
!macroend

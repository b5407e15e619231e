@echo off
rem Double-click this to measure the PC. Flags after its name go to "metalrain bench".
pushd "%~dp0"
if exist metalrain.exe (
  .\metalrain.exe bench %*
) else (
  echo Unpack the whole zip first: right-click it and choose "Extract All".
)
popd
pause

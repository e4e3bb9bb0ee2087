@echo off
rem The command line, run on the app's own copy of Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Uncipher.exe" "%~dp0..\resources\app.asar\out\main\cli.js" %*

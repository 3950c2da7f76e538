@echo off
if not exist "%~dp0program\launch.py" goto not_unpacked
rem With no command, this file was probably double-clicked.
if "%~1"=="" "%~dp0Start printgen.cmd"
"%~dp0program\python.exe" -I "%~dp0program\launch.py" %*
exit /b %errorlevel%

:not_unpacked
echo Resten af printgen mangler. Pak hele zip-filen ud med "Udpak alle", og start printgen fra den udpakkede mappe.
echo The rest of printgen is missing. Unpack the whole zip file with "Extract All", and start printgen from there.
if "%~1"=="" pause
exit /b 1

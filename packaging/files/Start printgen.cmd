@echo off
rem This file keeps to ASCII, as cmd.exe reads it in whatever code page the PC has.
title printgen
if not exist "%~dp0program\launch.py" goto not_unpacked
"%~dp0program\python.exe" -I "%~dp0program\launch.py" --double-click %*
if "%errorlevel%"=="0" exit /b 0
echo.
echo printgen er stoppet. Se beskeden ovenfor.
echo printgen has stopped. See the message above.
goto wait

:not_unpacked
echo Resten af printgen mangler. Luk dette vindue, og pak hele zip-filen ud med "Udpak alle".
echo Start derefter printgen fra den udpakkede mappe.
echo.
echo The rest of printgen is missing. Close this window, and unpack the whole zip file with "Extract All".
echo Then start printgen from the extracted folder.

:wait
echo.
pause
exit /b 1

@echo off
rem Starts WinBoard with Oddboard. Any arguments go to WinBoard, whose saved settings are left as they are.
setlocal
cd /d "%~dp0"

rem Of the places where winboard.exe may be, the later win.
set "gui="
for /d %%W in (%SystemDrive%\WinBoard*) do if exist "%%W\WinBoard\winboard.exe" set "gui=%%W\WinBoard\winboard.exe"
if exist "..\winboard.exe" set "gui=%CD%\..\winboard.exe"
if exist "winboard.exe" set "gui=%CD%\winboard.exe"
if defined WINBOARD set "gui=%WINBOARD%"
if not exist "%gui%" (
	echo WinBoard was not found. Move this folder into the one that holds winboard.exe,
	echo or set the environment variable WINBOARD to the path of that file.
	pause
	exit /b 1
)

set "engine=oddboard"
if exist games.ini set "engine=oddboard --variant-path games.ini"
set "options=-size middling -showTargetSquares true -sweepPromotions true"
set "windows=-moveHistoryUp false -evalGraphUp false -engineOutputUp false"
start "" "%gui%" -cp -fcp "%engine%" -fd "%CD%" -scp "%engine%" -sd "%CD%" %options% %windows% -saveSettingsOnExit false %*

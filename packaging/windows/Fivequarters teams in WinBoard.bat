@call "%~dp0start-winboard.bat" -variant fivequarters-teams -xlegal %*

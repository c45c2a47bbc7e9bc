@call "%~dp0start-winboard.bat" -variant fivequarters -xlegal %*

@call "%~dp0start-winboard.bat" -variant meggido -xlegal %*

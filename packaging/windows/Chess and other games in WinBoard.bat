@call "%~dp0start-winboard.bat" %*

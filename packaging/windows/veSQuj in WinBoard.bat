@call "%~dp0start-winboard.bat" -variant vesquj -size bulky %*

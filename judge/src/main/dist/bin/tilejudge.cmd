@echo off
rem Runs an installed tilejudge. It writes nothing to its own folder.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC "-Dtilejudge.home=%~dp0.." -jar "%~dp0..\lib\tilejudge.jar" %*
exit /b %ERRORLEVEL%

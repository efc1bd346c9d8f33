@echo off
rem Finds a JDK 25, builds when the sources have changed, and runs Toybench.
rem Arguments may hold "=", "&", "!" and ")". So they are passed on whole, never one by one,
rem never inside parentheses, and delayed expansion stays off.
setlocal EnableExtensions DisableDelayedExpansion

for %%d in ("%~dp0.") do set "root=%%~fd"
set "app=%root%\launcher\target"
set "packaging=%root%\launcher\packaging"
set "command=%~1"
set "MAVEN_OPTS=-Djansi.noreset=true %MAVEN_OPTS%"

set "jdk="
if defined JAVA_HOME call :consider "%JAVA_HOME:"=%"
for %%j in (javac.exe) do if not "%%~$PATH:j"=="" call :consider "%%~$PATH:j\..\.."
for %%v in ("Eclipse Adoptium" Java Microsoft Zulu "Amazon Corretto" BellSoft) do call :search "%ProgramFiles%\%%~v"
call :search "%LOCALAPPDATA%\Programs\Eclipse Adoptium"
call :search "%USERPROFILE%\.jdks"
if not defined jdk goto no_jdk
set "JAVA_HOME=%jdk%"
set "java=%jdk%\bin\java.exe"

if "%command%"=="test" goto test
if "%command%"=="format" goto format
"%java%" "%packaging%\src\main\java\toybench\packaging\Rebuild.java" "%root%\."
if not "%errorlevel%"=="0" exit /b 2
if "%command%"=="bake" goto bake
if "%command%"=="package" goto package
"%java%" "@%root%\config\java.options" --module-path "%app%\javafx" -cp "%app%\toybench.jar;%app%\lib\*" toybench.launcher.Main %*
exit /b %errorlevel%

:test
for %%m in (mvn.cmd) do if "%%~$PATH:m"=="" goto no_maven
rem The "-" keeps the variable defined when nothing follows the command.
set rest=%*
set rest=-%rest:*test=%
cd /d "%root%"
call mvn.cmd --batch-mode --no-transfer-progress -Pchecks clean verify %rest:~1%
exit /b %errorlevel%

:format
for %%m in (mvn.cmd) do if "%%~$PATH:m"=="" goto no_maven
cd /d "%root%"
call mvn.cmd --batch-mode --no-transfer-progress --quiet com.diffplug.spotless:spotless-maven-plugin:apply 1>&2
exit /b %errorlevel%

:bake
set rest=%*
set rest=-%rest:*bake=%
for /f "usebackq delims=" %%p in ("%root%\assets\target\classpath.txt") do set "libraries=%%p"
"%java%" "@%root%\config\java.options" --module-path "%app%\javafx" -cp "%root%\assets\target\classes;%libraries%" "-Dtoybench.root=%root%" toybench.assets.Bake %rest:~1%
exit /b %errorlevel%

:package
set rest=%*
set rest=-%rest:*package=%
"%java%" -cp "%packaging%\target\classes;%app%\lib\*" "-Dtoybench.root=%root%" toybench.packaging.Packager %rest:~1%
exit /b %errorlevel%

:no_jdk
>&2 echo studio: no JDK 25 found. Install one (from https://adoptium.net, or with
>&2 echo 'winget install EclipseAdoptium.Temurin.25.JDK'), or set JAVA_HOME to where yours is.
exit /b 2

:no_maven
>&2 echo studio: Maven 3.8 or later is not on the PATH. Get it from https://maven.apache.org.
exit /b 2

:search
if not exist "%~1" exit /b 0
pushd "%~1"
for /d %%d in (*) do call :consider "%%~fd"
popd
exit /b 0

rem Takes the folder as the JDK if it holds a JDK 25 and none was found before.
:consider
if defined jdk exit /b 0
if not exist "%~f1\bin\javac.exe" exit /b 0
if not exist "%~f1\release" exit /b 0
set "release="
for /f "usebackq tokens=1,2 delims==" %%a in ("%~f1\release") do if "%%a"=="JAVA_VERSION" set "release=%%~b."
if not defined release exit /b 0
if "%release:~0,3%"=="25." set "jdk=%~f1"
exit /b 0

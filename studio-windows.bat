@echo off
rem Double-click to start the studio. The first time takes a minute, and needs the internet.
rem pushd, unlike cd, also works in a folder on a network drive.
pushd "%~dp0"
set "python=py -3"
%python% -c "" 2>nul || set "python=python"
%python% -c "" 2>nul || (
    echo wordgen needs Python 3.11 or later. Get it from python.org, then try again.
    pause
    exit /b 1
)
%python% run.py studio %* || pause

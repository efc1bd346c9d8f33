#!/bin/sh
# dpkg's triggers update the menus and the link handlers, so there is nothing to do here.
set -e

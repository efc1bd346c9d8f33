#!/bin/sh
# jpackage runs this in the root of the package, just before it is archived.
set -e
cp -R {{resources}}/usr .
mkdir -p usr/bin usr/share/doc/{{name}}
ln -s /opt/{{name}}/bin/{{name}} usr/bin/{{name}}
cp opt/{{name}}/lib/app/LICENSE.txt usr/share/doc/{{name}}/copyright
ln -s /opt/{{name}}/lib/app/THIRD-PARTY.txt usr/share/doc/{{name}}/THIRD-PARTY.txt
chmod -R u=rwX,go=rX usr

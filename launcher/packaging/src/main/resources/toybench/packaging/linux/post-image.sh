#!/bin/sh
# jpackage runs this in the root of the package, just before it is archived.
set -e
cp -R {{resources}}/usr .
mkdir -p usr/bin usr/share/doc/{{name}}
ln -s /opt/{{name}}/bin/{{name}} usr/bin/{{name}}
cp opt/{{name}}/lib/app/LICENSE.txt usr/share/doc/{{name}}/copyright
ln -s /opt/{{name}}/lib/app/THIRD-PARTY.txt usr/share/doc/{{name}}/THIRD-PARTY.txt
chmod -R u=rwX,go=rX usr
# The start-up cache holds only for jars of this date.
touch -d {{jarTime}} opt/{{name}}/lib/app/*.jar
chmod go+r opt/{{name}}/lib/app/*.aot
# dpkg's triggers do all that is needed. jpackage's scripts can fail where there are no menus, and
# a postrm would keep a removed package in dpkg's list.
rm DEBIAN/preinst DEBIAN/postinst DEBIAN/prerm DEBIAN/postrm

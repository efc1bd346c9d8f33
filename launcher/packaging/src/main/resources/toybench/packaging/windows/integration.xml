<Feature Id="Integration" Title="Links and command" Level="1">
  <Component Id="LinksAndCommand" Directory="INSTALLDIR" Guid="*">
    <RegistryKey Root="HKLM" Key="Software\Classes\toybench">
      <RegistryValue Type="string" Value="URL:{{title}} link" KeyPath="yes"/>
      <RegistryValue Type="string" Name="URL Protocol" Value=""/>
      <RegistryValue Type="string" Key="DefaultIcon" Value="[INSTALLDIR]{{title}}.exe,0"/>
      <RegistryValue Type="string" Key="shell\open\command"
        Value="&quot;[INSTALLDIR]{{title}}.exe&quot; --from-desktop -- &quot;%1&quot;"/>
    </RegistryKey>
    <Environment Id="CommandOnPath" Name="PATH" Value="[INSTALLDIR]bin" Action="set" Part="last"
      System="yes" Permanent="no"/>
  </Component>
</Feature>

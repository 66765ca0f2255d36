<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>invalid.orbfall.orbfall</id>
  <name>Orbfall</name>
  <summary>Orb shooter that never loses your game</summary>
  <developer_name>The Orbfall developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Fire glass orbs at a hanging field. Three of a colour in contact pop, and whatever hung from them falls. Close the
      window in mid-shot, and the next start has the orb still in the air.
    </p>
    <ul>
      <li>172 levels, endless boards, and a daily board and riddle</li>
      <li>Matches for up to four, on one sofa or one home network, and co-op for two</li>
      <li>Skins made from any picture, and a level editor</li>
      <li>Menus and levels that a screen reader can speak</li>
    </ul>
  </description>
  <launchable type="desktop-id">orbfall.desktop</launchable>
  <icon type="stock">orbfall</icon>
  <categories>
    <category>Game</category>
    <category>ArcadeGame</category>
  </categories>
  <keywords>
    <keyword>bubble</keyword>
    <keyword>puzzle</keyword>
    <keyword>orb</keyword>
  </keywords>
  <provides>
    <binary>orbfall</binary>
    <mediatype>application/x-orbfall-save</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <languages>
    <lang>ar</lang>
    <lang>de</lang>
    <lang>en</lang>
    <lang>es</lang>
    <lang>fr</lang>
    <lang>ja</lang>
    <lang>ko</lang>
    <lang>pl</lang>
    <lang>pt_BR</lang>
    <lang>ru</lang>
    <lang>tr</lang>
    <lang>zh_CN</lang>
  </languages>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>

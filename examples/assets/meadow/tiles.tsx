<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="meadow" tilewidth="16" tileheight="16" tilecount="56" columns="8">
 <image source="tiles.png" width="128" height="112"/>
 <tile id="16">
  <properties>
   <property name="ledge" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="600"/>
   <frame tileid="23" duration="600"/>
  </animation>
 </tile>
 <tile id="20">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-8 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 0,-8 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="coin">
  <animation>
   <frame tileid="36" duration="130"/>
   <frame tileid="37" duration="130"/>
   <frame tileid="38" duration="130"/>
   <frame tileid="39" duration="130"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="170"/>
   <frame tileid="41" duration="170"/>
   <frame tileid="42" duration="170"/>
   <frame tileid="43" duration="170"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="70"/>
   <frame tileid="45" duration="70"/>
   <frame tileid="46" duration="70"/>
   <frame tileid="47" duration="70"/>
  </animation>
 </tile>
</tileset>

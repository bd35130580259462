<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="meadow" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="tiles.png" width="128" height="64"/>
 <tile id="16">
  <properties>
   <property name="ledge" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>

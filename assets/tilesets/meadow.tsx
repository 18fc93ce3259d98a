<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="meadow.png" width="256" height="192"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="48" type="solid" probability="0.08"/>
 <tile id="49" type="solid" probability="0.08"/>
 <tile id="50" type="solid" probability="0.08"/>
 <tile id="51" type="solid" probability="0.08"/>
 <tile id="52" type="solid" probability="0.08"/>
 <tile id="53" type="solid" probability="0.08"/>
 <tile id="54" type="solid" probability="0.08"/>
 <tile id="56" type="one_way"/>
 <tile id="57" type="one_way"/>
 <tile id="58" type="one_way"/>
 <tile id="59" type="one_way"/>
 <tile id="60" type="hazard">
  <properties>
   <property name="direction" value="up"/>
  </properties>
 </tile>
 <tile id="61" type="hazard">
  <properties>
   <property name="direction" value="down"/>
  </properties>
 </tile>
 <tile id="62" type="hazard">
  <properties>
   <property name="direction" value="left"/>
  </properties>
 </tile>
 <tile id="63" type="hazard">
  <properties>
   <property name="direction" value="right"/>
  </properties>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="180"/>
   <frame tileid="93" duration="180"/>
   <frame tileid="94" duration="180"/>
   <frame tileid="95" duration="180"/>
  </animation>
 </tile>
 <tile id="160" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="176" type="solid"/>
 <tile id="161" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="177" type="solid"/>
 <tile id="162" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="178" type="solid"/>
 <tile id="163" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="179" type="solid"/>
 <tile id="164" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="180" type="solid"/>
 <tile id="165" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="181" type="solid"/>
 <tile id="166" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="167" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="182" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 8,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="183" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="168" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polyline points="0,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="169" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polyline points="0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="170" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polyline points="0,16 16,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="171" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polyline points="0,8 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="172" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polyline points="0,0 16,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="173" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polyline points="0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="174" type="ladder"/>
 <tile id="175" type="ladder"/>
 <tile id="190" type="ladder"/>
 <tile id="191" type="ladder"/>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="0">
   <wangcolor name="Ground" color="#f28b3c" tile="0" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="52" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="53" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="54" wangid="0,0,1,1,1,1,1,0"/>
  </wangset>
  <wangset name="Background wall" type="edge" tile="64">
   <wangcolor name="Background wall" color="#6ec3f0" tile="64" probability="1"/>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="71" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="73" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="75" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="77" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="78" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="79" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>

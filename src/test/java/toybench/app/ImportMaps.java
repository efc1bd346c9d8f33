package toybench.app;

/** Maps in other tools' formats, for the import tests. */
public final class ImportMaps {
  /** Tile 1 has no name, 2 is a spike, 3 a coin and 4 a ladder. */
  static final String TILESET =
      """
      <tileset firstgid="1" name="cave" tilewidth="16" tileheight="16">
       <tile id="1" type="Spike"/><tile id="2" class="Coin"/><tile id="3" type="ladder"/>
      </tileset>
      """;

  /** 24 by 8 tiles, with one of most things. */
  public static final String CAVE =
      tmx(
          24,
          8,
          TILESET
              + layer("Background", 24, 8, "0,".repeat(72) + "1,".repeat(120))
              + layer(
                  "Tile Layer 1",
                  24,
                  8,
                  "0,".repeat(122) + "3,3,3,0,0,4,0,2," + "0,".repeat(14) + "1,".repeat(48))
              + layer("Decor", 24, 8, "1,".repeat(3) + "0,".repeat(189))
              + """
              <imagelayer name="Sky"/>
              <objectgroup name="Things">
               <object id="1" name="PlayerStart" x="24" y="96"><point/></object>
               <object id="2" type="Exit" x="352" y="64" width="16" height="32"/>
               <object id="3" class="CoinDoor" x="304" y="32" width="16" height="64">
                <properties><property name="Price" type="int" value="2"/></properties>
               </object>
               <object id="4" type="EnemySpawn" name="toad 1" x="200" y="88"><polyline points="0,0 48,0"/></object>
               <object id="5" type="Platform" x="64" y="32" width="48" height="8">
                <properties>
                 <property name="path" type="object" value="6"/>
                 <property name="speed" value="120"/>
                 <property name="tint" value="red"/>
                </properties>
               </object>
               <object id="6" x="64" y="32"><polyline points="0,0 64,0 64,-16"/></object>
               <object id="7" type="Merchant" x="40" y="40"/>
              </objectgroup>
              """);

  /** An IntGrid of 8 by 5 tiles, under entities and over a background on a coarser grid. */
  static final String LDTK_LAYERS =
      """
      "pxWid": 128, "pxHei": 80, "layerInstances": [
       {"__identifier": "Entities", "__type": "Entities", "__gridSize": 16, "entityInstances": [
        {"__identifier": "Player", "__pivot": [0.5, 1], "px": [24, 64], "width": 16, "height": 24},
        {"__identifier": "Item", "__pivot": [0.5, 0.5], "px": [40, 24], "width": 20, "height": 20,
         "fieldInstances": [{"__identifier": "type", "__value": "Health"}]},
        {"__identifier": "Mob", "__grid": [4, 3], "__pivot": [0.5, 1], "px": [72, 64],
         "fieldInstances": [{"__identifier": "patrol", "__value": [{"cx": 5, "cy": 3}, {"cx": 6, "cy": 3}]}]},
        {"__identifier": "Exit", "__pivot": [0, 0], "px": [112, 48], "width": 16, "height": 16}]},
       {"__identifier": "IntGrid", "__type": "IntGrid", "__gridSize": 16, "__cWid": 8, "__cHei": 5,
        "layerDefUid": 7, "intGridCsv": [0,0,0,0,0,0,0,0, 0,0,0,0,0,3,3,0, 0,0,0,0,0,0,0,0,
                                         0,0,0,0,0,0,0,0, 1,1,1,2,1,1,1,1]},
       {"__identifier": "Bg", "__type": "Tiles", "__gridSize": 32, "__pxTotalOffsetX": 16,
        "gridTiles": [{"px": [32, 0], "t": 5, "f": 0}]}]
      """;

  private ImportMaps() {}

  static String tmx(int width, int height, String body) {
    return """
    <?xml version="1.0" encoding="UTF-8"?>
    <map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
    %s</map>
    """
        .formatted(width, height, body);
  }

  static String layer(String name, int width, int height, String csv) {
    return """
    <layer name="%s" width="%d" height="%d"><data encoding="csv">%s</data></layer>
    """
        .formatted(name, width, height, csv);
  }

  /** Its level First is within it, and Second is in {@code world/Second.ldtkl}. */
  public static String ldtk() {
    return """
    {"jsonVersion": "1.5.3", "levels": [],
     "defs": {"layers": [{"uid": 7, "intGridValues": [{"value": 3, "identifier": "one_way"},
       {"value": 1, "identifier": null}, {"value": 2, "identifier": "lava"}]}]},
     "worlds": [{"identifier": "World", "levels": [{"identifier": "First", %s},
       {"identifier": "Second", "layerInstances": null, "externalRelPath": "world/Second.ldtkl"}]}]}
    """
        .formatted(LDTK_LAYERS);
  }
}

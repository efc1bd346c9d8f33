package toybench.games.lightkeeper.view.scene.zone;

import java.util.List;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.ui.pixel.Raster;

/** A folder of baked pictures. */
record Folder(String path) {
  /** What looks the same in every zone. */
  static final Folder SHARED = new Folder("/toybench/games/lightkeeper/view/scene/art/zones/");

  static Folder of(Zone zone) {
    return new Folder(SHARED.path + zone + "/");
  }

  Raster picture(String name) {
    return Raster.load(Folder.class, path + name + ".png");
  }

  List<Raster> frames(String name) {
    return picture(name).frames();
  }
}

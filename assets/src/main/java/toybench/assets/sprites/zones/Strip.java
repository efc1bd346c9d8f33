package toybench.assets.sprites.zones;

import java.util.List;
import toybench.ui.pixel.Raster;

/** Lays pictures side by side in square frames, as the game reads them. */
enum Strip {
  HANGING,
  CENTRED,
  STANDING;

  /** The frames are just large enough for the largest picture. */
  Raster of(List<Raster> pictures) {
    int side =
        pictures.stream()
            .mapToInt(each -> Math.max(each.width(), each.height()))
            .max()
            .orElseThrow();
    Raster strip = new Raster(side * pictures.size(), side);
    for (int frame = 0; frame < pictures.size(); frame++) {
      Raster picture = pictures.get(frame);
      int spare = side - picture.height();
      int top =
          switch (this) {
            case HANGING -> 0;
            case CENTRED -> spare / 2;
            case STANDING -> spare;
          };
      strip.draw(picture, frame * side + (side - picture.width()) / 2, top);
    }
    return strip;
  }
}

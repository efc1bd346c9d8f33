package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;

import toybench.ui.pixel.Raster;

/** The lantern-keeper's animations, each a pose of {@link HeroParts} for every frame. */
final class Hero {
  private static final int SIZE = 28;

  private Hero() {}

  static Raster idle() {
    return Cel.standing(
        SIZE,
        8,
        (cel, frame) -> {
          int breath = key(frame, 0, 0, 0, 1, 1, 1, 1, 0);
          HeroParts.scarf(cel.at(-3, -9 + breath), -122, frame * 45, 0.8);
          HeroParts.legs(cel, -3, 0, 1, 0);
          cel.put(HeroParts.CLOAK, -5, -8);
          HeroParts.head(
              cel.at(0, breath), HeroParts.HOOD, frame == 6 ? HeroParts.SHUT : HeroParts.OPEN);
          HeroParts.lantern(cel, 4, key(frame, -8, -8, -8, -8, -7, -7, -7, -7), frame);
        });
  }

  static Raster run() {
    return Cel.standing(
        SIZE,
        8,
        (cel, frame) -> {
          Cel body = cel.at(0, key(frame, 0, 0, -1, -2));
          HeroParts.scarf(body.at(-2, -9), -88, frame * 90, 1.3);
          HeroParts.legs(
              body, strideX(frame + 4), strideY(frame + 4), strideX(frame), strideY(frame));
          body.put(frame % 4 < 2 ? HeroParts.TRAILING : HeroParts.FLAPPING, -7, -8);
          HeroParts.head(
              body.at(1, key(frame, 0, 1, 0, 0)),
              frame % 4 < 2 ? HeroParts.HOOD_BLOWN : HeroParts.HOOD,
              HeroParts.OPEN);
          HeroParts.lantern(
              body,
              key(frame, 4, 4, 5, 6, 6, 6, 5, 4),
              key(frame, -8, -8, -8, -8, -9, -8, -8, -7),
              frame);
        });
  }

  static Raster jump() {
    return Cel.standing(
        SIZE,
        2,
        (cel, frame) -> {
          HeroParts.scarf(cel.at(-3, -10), -138, frame * 180, 1);
          HeroParts.legs(cel, -4, -frame, 2, -2);
          cel.put(HeroParts.CLOAK, -5, -9);
          HeroParts.head(cel.at(0, -1), HeroParts.HOOD, HeroParts.OPEN);
          HeroParts.lantern(cel, 5, -9 + frame, frame);
        });
  }

  static Raster fall() {
    return Cel.standing(
        SIZE,
        2,
        (cel, frame) -> {
          HeroParts.scarf(cel.at(-5, -10), -48, frame * 180, 1.2);
          HeroParts.legs(cel, -4, -1 + frame, 2, -frame);
          cel.put(HeroParts.BILLOWING, -7, -9 + frame);
          HeroParts.head(cel, HeroParts.HOOD_BLOWN, HeroParts.GASP);
          HeroParts.lantern(cel, 7, -12 - frame, frame);
        });
  }

  /** It looks away from the wall, where it will jump to. */
  static Raster slide() {
    return Cel.standing(
        SIZE,
        2,
        (cel, frame) -> {
          HeroParts.scarf(cel.at(-5, -10), -40, frame * 180, 1.2);
          HeroParts.legs(cel, 0, 0, 2, -2);
          cel.put(HeroParts.CLOAK, -5, -8);
          cel.put(HeroParts.HOOD_UP, -6, -21);
          cel.put(HeroParts.OPEN.mirrored(), -4, -14);
          cel.put(HeroParts.COLLAR, -5, -10);
          cel.put(HeroParts.HAND, 3, -8 - frame);
          HeroParts.lantern(cel, -7, -7 - frame, frame);
        });
  }

  static Raster dash() {
    return Cel.standing(
        SIZE,
        3,
        (cel, frame) -> {
          HeroParts.scarf(cel.at(-2, -9), -84, frame * 120, 0.7);
          HeroParts.legs(cel, -9 + frame % 2, -2, -5, -1 + frame / 2);
          cel.put(HeroParts.STREAKING, -8, -7);
          HeroParts.head(cel.at(3, key(frame, 2, 3, 2)), HeroParts.HOOD_BLOWN, HeroParts.FIERCE);
          HeroParts.lantern(cel, 8, -7, frame);
        });
  }

  static Raster hurt() {
    return Cel.standing(
        SIZE,
        2,
        (cel, frame) -> {
          HeroParts.scarf(cel.at(-4, -9), -60 - 50 * frame, frame * 180, 1.4);
          HeroParts.legs(cel, -1, -frame, 4, -2 - frame);
          cel.put(HeroParts.BILLOWING, -8, -9);
          HeroParts.head(cel.at(-2 - frame, frame), HeroParts.HOOD_BLOWN, HeroParts.WINCE);
          HeroParts.lantern(cel, 5 - frame, -12 + 2 * frame, frame);
        });
  }

  static Raster cheer() {
    return Cel.standing(
        SIZE,
        4,
        (cel, frame) -> {
          Cel body = cel.at(0, key(frame, 0, -2, -4, -2));
          HeroParts.scarf(body.at(-3, -9), key(frame, -115, -130, -105, -65), frame * 90, 1);
          HeroParts.legs(
              body,
              key(frame, -3, -3, -5, -4),
              frame == 2 ? -1 : 0,
              key(frame, 1, 1, 3, 2),
              frame == 2 ? -1 : 0);
          body.put(frame < 2 ? HeroParts.CLOAK : HeroParts.BILLOWING, frame < 2 ? -5 : -7, -8);
          int lift = key(frame, -16, -20, -21, -20);
          body.solid(Material.CLOAK, Form.limb(1.3, 1, 4, -7, 7, -9, 8.5, lift + 7));
          HeroParts.head(
              body.at(-1, frame == 0 ? 1 : 0),
              frame < 2 ? HeroParts.HOOD : HeroParts.HOOD_BLOWN,
              HeroParts.GLAD);
          body.put(HeroParts.HAND, 8, lift + 6);
          HeroParts.looseLantern(body, 8, lift, frame);
        });
  }

  private static int strideX(int frame) {
    return key(frame, 2, 0, -4, -7, -7, -4, 0, 3);
  }

  private static int strideY(int frame) {
    return key(frame, 0, 0, 1, 1, -1, -1, 0, 1);
  }
}

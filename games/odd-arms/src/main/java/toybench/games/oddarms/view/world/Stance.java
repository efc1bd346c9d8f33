package toybench.games.oddarms.view.world;

import org.joml.Matrix4f;
import toybench.engine.model.Bounds;

/** How a hero's shape lets it carry itself. An import need not be built like the shipped toys. */
enum Stance {
  /** It leans back to show its face, and falls on its back. */
  UPRIGHT,
  /** Like a fox, which that would stand on its tail. It stays level, and falls on its side. */
  LONG,
  /** Like a car, which has no side to lie on either. It stays as it stands. */
  FLAT;

  /** The most that an upright figure is deep, for its height. The snail's is 1.1. */
  private static final double DEEPEST_UPRIGHT = 1.3;

  static Stance of(Bounds box) {
    if (box.depth() <= DEEPEST_UPRIGHT * box.height()) {
      return UPRIGHT;
    }
    return box.width() < box.height() ? LONG : FLAT;
  }

  /** The radians by which it leans back in a fight. */
  float lean() {
    return this == UPRIGHT ? Director.LEAN_BACK : 0;
  }

  /** Adds a fall to a matrix, from 0 on its feet to 1 on the mat. */
  void fell(Matrix4f matrix, Bounds box, float fallen) {
    switch (this) {
      case UPRIGHT ->
          matrix
              .translate(0, -0.7f * box.minZ() * fallen, box.height() / 2 * fallen)
              .rotateX(-1.4f * fallen)
              .rotateY(-0.6f * fallen);
      case LONG -> {
        float roll = (float) Math.PI / 2 * fallen;
        matrix
            .translate(-box.height() / 2 * fallen, box.maxX() * (float) Math.sin(roll), 0)
            .rotateZ(-roll);
      }
      case FLAT -> matrix.scale(1, 1 - 0.2f * fallen, 1);
    }
  }

  /** Which way its head lies from its spot once it has fallen: 1 ahead, or -1 behind. */
  int headward() {
    return this == UPRIGHT ? -1 : 1;
  }
}

package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.spec.Zone;

/**
 * A zone's light and colours.
 *
 * @param behind the ambient light on the backdrop and the back walls
 * @param ground the ambient light on what can be touched, which is brighter so that it stands out
 * @param haze how much lit air glows, from 0 to 255
 * @param lamps the factor on the strength of every light
 * @param lantern the radius of the hero's light
 */
record Mood(int behind, int ground, int haze, double lamps, int lantern, int dust, int wisp) {
  private static final Mood FOREST =
      new Mood(0xd4dcd0, 0xe0e6e4, 60, 0.34, 64, 0xffe2d6b4, 0xffb6ff8a);
  private static final Mood CAVE =
      new Mood(0x383c5c, 0x62648a, 50, 1.0, 124, 0xff9d96bc, 0xff8ae6ff);
  private static final Mood FACTORY =
      new Mood(0x9c94a4, 0xc4bec8, 58, 0.72, 84, 0xffbdb2a8, 0xffffb866);
  private static final Mood SKY =
      new Mood(0xd0d4ec, 0xdadef2, 46, 0.36, 68, 0xfff2f6ff, 0xffffc8f4);

  static Mood of(Zone zone) {
    return switch (zone) {
      case FOREST -> FOREST;
      case CAVE -> CAVE;
      case FACTORY -> FACTORY;
      case SKY -> SKY;
    };
  }
}

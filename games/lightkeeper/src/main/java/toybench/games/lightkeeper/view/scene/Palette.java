package toybench.games.lightkeeper.view.scene;

/** The hero's colours, each as 0xRRGGBB. */
public record Palette(int cloak, int scarf, int skin, int boots, int lantern) {
  public static final Palette DEFAULT =
      new Palette(0x2f6f8f, 0xe8503a, 0xf4c9a0, 0x6b4630, 0xffd966);
}

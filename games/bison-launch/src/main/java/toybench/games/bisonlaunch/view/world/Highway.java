package toybench.games.bisonlaunch.view.world;

import javafx.scene.Node;
import javafx.scene.image.WritableImage;
import toybench.ui.three.Easing;
import toybench.ui.three.QuadMesh;
import toybench.ui.three.Rgb;

/** The road, the sand and the sky: strips across the screen that fill each pixel about once. */
final class Highway {
  /** How far up and down the screen the road's edges are from its middle, in metres. */
  static final double EDGE = 1.35;

  /** How far beyond the road's edge the horizon is, at the usual zoom. */
  static final double HORIZON = 3.4;

  /** The pixels of the palette. A strip between two neighbours is a gradient. */
  private enum Ink {
    ZENITH,
    SKY,
    HAZE,
    FAR_SAND,
    SAND,
    NEAR_SAND,
    FAR_ROAD,
    NEAR_ROAD,
    RIDGE,
    DASH,
    KERB,
    STRIPE
  }

  private static final int PALETTE_WIDTH = 16;
  private static final double KERB_HEIGHT = 0.24;

  private final WritableImage palette = new WritableImage(PALETTE_WIDTH, 1);
  private final QuadMesh mesh = new QuadMesh(512, palette);
  private final Director view;
  private final double z;

  Highway(Director view, double z) {
    this.view = view;
    this.z = z;
  }

  Node node() {
    return mesh.node();
  }

  void paint(Climate climate) {
    for (Ink ink : Ink.values()) {
      int rgb =
          switch (ink) {
            case ZENITH -> climate.zenith();
            case SKY -> climate.sky();
            case HAZE -> climate.haze();
            case FAR_SAND -> Rgb.mix(climate.sand(), 0xF07FA8, 0.4);
            case SAND -> Rgb.mix(climate.sand(), 0xFFFFFF, 0.15);
            case NEAR_SAND -> Rgb.mix(climate.sand(), 0xC2504A, 0.4);
            case FAR_ROAD -> 0x5E4470;
            case NEAR_ROAD -> 0x3A2649;
            case RIDGE -> 0x5A3F6C;
            case DASH -> 0xFFE066;
            case KERB -> 0xFFF6EC;
            case STRIPE -> 0xFF5C8A;
          };
      palette.getPixelWriter().setArgb(ink.ordinal(), 0, 0xFF000000 | rgb);
    }
  }

  void draw() {
    double horizon = EDGE + HORIZON * view.zoom() / Layer.USUAL_ZOOM;
    double midSky = Easing.mix(horizon, view.top(), 0.5);
    strip(midSky, Ink.SKY, view.top() + 1, Ink.ZENITH);
    strip(horizon, Ink.HAZE, midSky, Ink.SKY);
    strip(EDGE, Ink.SAND, horizon, Ink.FAR_SAND);
    strip(EDGE - KERB_HEIGHT, Ink.KERB, EDGE, Ink.KERB);
    strip(KERB_HEIGHT - EDGE, Ink.NEAR_ROAD, EDGE - KERB_HEIGHT, Ink.FAR_ROAD);
    strip(-EDGE, Ink.KERB, KERB_HEIGHT - EDGE, Ink.KERB);
    strip(-EDGE - 0.16, Ink.NEAR_SAND, -EDGE, Ink.NEAR_SAND);
    strip(Math.min(view.bottom(), -EDGE) - 1, Ink.NEAR_SAND, -EDGE - 0.16, Ink.SAND);
    dashes(Ink.DASH, 9, 4, -0.1, 0.2);
    dashes(Ink.STRIPE, 6, 3, EDGE - KERB_HEIGHT, KERB_HEIGHT);
    dashes(Ink.STRIPE, 6, 3, -EDGE, KERB_HEIGHT);
    dashes(Ink.RIDGE, 17, 11, -0.72, 0.08);
    dashes(Ink.NEAR_ROAD, 23, 13, 0.58, 0.06);
    mesh.finish();
  }

  private void strip(double low, Ink lowInk, double high, Ink highInk) {
    corner(view.left() - 1, low, z, lowInk);
    corner(view.right() + 1, low, z, lowInk);
    corner(view.right() + 1, high, z, highInk);
    corner(view.left() - 1, high, z, highInk);
  }

  private void dashes(Ink ink, double period, double length, double low, double height) {
    long first = (long) Math.floor((view.origin() + view.left()) / period) - 1;
    for (long dash = first; dash * period - view.origin() < view.right(); dash++) {
      double x = dash * period - view.origin();
      corner(x, low, z + 1, ink);
      corner(x + length, low, z + 1, ink);
      corner(x + length + 2 * height, low + height, z + 1, ink);
      corner(x + 2 * height, low + height, z + 1, ink);
    }
  }

  private void corner(double x, double y, double depth, Ink ink) {
    mesh.corner(x, y, depth, (ink.ordinal() + 0.5) / PALETTE_WIDTH, 0.5);
  }
}

package toybench.games.circuitpuzzle.view.board;

import javafx.scene.paint.Color;
import toybench.engine.sim.Vec2;

/** The board's colours. */
public final class Inks {
  public static final Color BACKGROUND = Color.web("#0f0f23");
  public static final Color WIRE = Color.web("#cccccc");
  public static final Color LIVE = Color.web("#00ff41");
  public static final Color DIM = Color.web("#8a8ab0");
  public static final Color ACCENT = Color.web("#ffff66");
  public static final Color DANGER = Color.web("#ff4d5e");

  static final Color PANEL = Color.web("#12122a");
  static final Color PLATE = Color.web("#1b1b3a");
  static final Color EDGE = Color.web("#2b2b52");
  static final Color GRID = Color.web("#3b3b66");
  static final Color SLEEVE = Color.web("#5d6494");
  static final Color VALUE = Color.web("#aeb0d4");
  static final Color LABEL = Color.web("#f2f2ff");
  static final Color ELECTRON = Color.web("#eaffee");
  static final Color LAMP = Color.web("#ffb738");
  static final Color FILAMENT = Color.web("#fff3c4");

  private static final int HUES = 36;

  private Inks() {}

  public static Color faded(Color colour, double opacity) {
    return new Color(
        colour.getRed(),
        colour.getGreen(),
        colour.getBlue(),
        Math.clamp(colour.getOpacity() * opacity, 0, 1));
  }

  /** It has a few dozen hues, since each needs its own picture of a glow. */
  static Color rainbow(Vec2 at, double seconds) {
    int hue = Math.floorMod(Math.round((at.x() + at.y()) * 1.5 - seconds * 12), HUES);
    return Color.hsb(hue * 360.0 / HUES, 0.75, 1);
  }
}

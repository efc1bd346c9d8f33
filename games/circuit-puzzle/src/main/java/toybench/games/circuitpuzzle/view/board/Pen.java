package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import java.util.Set;
import javafx.scene.paint.Color;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Heading;

/** Draws on a board. Places, widths and sizes are in nodes. */
public interface Pen {
  /** The length of a dash. */
  double DASH = 0.16;

  void line(List<Vec2> points, Color colour, double width);

  void dashed(List<Vec2> points, Color colour, double width);

  void disc(Vec2 centre, double radius, Color colour);

  void ring(Vec2 centre, double radius, Color colour, double width);

  /** Filled, from its top left corner. */
  default void box(Vec2 corner, Vec2 size, Color colour) {
    plate(corner, size, 0, colour);
  }

  /** A box with round corners. */
  void plate(Vec2 corner, Vec2 size, double radius, Color colour);

  /** Filled. */
  void polygon(List<Vec2> points, Color colour);

  void text(String text, Vec2 centre, double size, Color colour);

  /** A light that fades to nothing at its radius. */
  void bloom(Vec2 centre, double radius, Color colour);

  /** The glow of the wires that leave a node, as far as halfway to its neighbours. */
  void halo(Vec2 node, Set<Heading> arms, Color colour);
}

package toybench.games.ragdollvolleyball.view.world;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.transform.Shear;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.games.ragdollvolleyball.rules.Net;
import toybench.games.ragdollvolleyball.rules.Piece;
import toybench.ui.three.Easing;
import toybench.ui.three.ModelView;
import toybench.ui.three.Rgb;
import toybench.ui.three.Sketch;

/**
 * The net between its posts. Its middle follows the segments of the rules and the {@link Sway} of
 * its cloth, and the posts lean after it. It is set aslant, since edge on it would be a line.
 */
final class NetView {
  /** How far to the left it comes for each metre toward the viewer. */
  static final double SLANT = 0.23;

  private static final double HALF_DEPTH = Court.SIDE_LINE + 0.1;
  private static final int COLUMNS = 8;
  private static final int ROWS = 15;
  private static final double CORD = 0.018;
  private static final double TAPE = 0.17;

  /** The tops of the posts move by this share of the cloth's mean bulge. */
  private static final double POST_GIVE = 0.6;

  private final Sketch cords = new Sketch(2 * (ROWS + 1) * (COLUMNS + 1), Rgb.colour(Paint.INK));
  private final Sketch tape = new Sketch(2 * (ROWS + COLUMNS), Color.WHITE);
  private final Sketch hem = new Sketch(COLUMNS, Rgb.colour(Paint.INK));
  private final Group posts = new Group();
  private final Shear lean = new Shear();
  private final Sway sway = new Sway(ROWS);
  private final Vector3d knot = new Vector3d();
  private final double[] bulges = new double[ROWS + 1];
  private double height;

  NetView(Layers layers) {
    posts.getTransforms().add(lean);
    layers.solids.getChildren().add(posts);
    layers.cords.getChildren().addAll(cords.node(), hem.node(), tape.node());
    cords.face(Sight.TO_VIEWER);
    tape.face(Sight.TO_VIEWER);
    hem.face(Sight.TO_VIEWER);
  }

  void show(Net net) {
    sway.settle(net.height());
    if (height == net.height()) {
      return;
    }
    height = net.height();
    ModelBuilder both = new ModelBuilder().gloss(0.4);
    for (int end = -1; end <= 1; end += 2) {
      double z = end * (HALF_DEPTH + 0.2);
      double x = -SLANT * z;
      both.add(0x27407E, Shapes.cylinder(0.05, height, 10).at(x, height / 2, z));
      both.add(Paint.YELLOW, Shapes.sphere(0.08, 10).at(x, height + 0.05, z));
      both.add(0x1F5FE0, Shapes.capsule(0.09, 1.2, 10).at(x, 0.6, z));
      both.add(Paint.YELLOW, Shapes.cylinder(0.094, 0.12, 10).at(x, 0.92, z));
      both.add(0x27407E, Shapes.cylinder(0.19, 0.06, 12).at(x, 0.03, z));
    }
    posts.getChildren().setAll(new ModelView(both.build()).node());
  }

  /** The ball struck at this height, from -1, the hardest to the left, to 1. */
  void strike(double y, double blow) {
    sway.kick(y, blow);
  }

  /** How far to the right the middle of the net is drawn, at about this height. */
  double bulge(double y) {
    return bulges[Math.clamp(Math.round(y / height * ROWS), 0, ROWS)];
  }

  void draw(Net net, Stance left, Stance right, double blend, double seconds) {
    sway.advance(left, right, seconds);
    double sum = 0;
    List<Piece> segments = net.segments();
    for (int row = 0; row <= ROWS; row++) {
      double along = (double) row * segments.size() / ROWS;
      int index = Math.min(segments.size() - 1, (int) along);
      Piece segment = segments.get(index);
      double fromCentre = (along - index - 0.5) * segment.length();
      double bulge = segment.x(blend) - fromCentre * Math.sin(segment.angle(blend));
      // To the millimetre, so that a net at rest leaves its meshes alone.
      bulges[row] = Math.round((bulge + sway.belly(row)) * 1000) / 1000.0;
      sum += bulges[row];
    }
    lean.setX(POST_GIVE * sum / ROWS / height);
    for (int row = 1; row < ROWS; row++) {
      across(cords, row, CORD, 0);
    }
    for (int column = 1; column < COLUMNS; column++) {
      upright(cords, column, CORD);
    }
    upright(tape, 0, 0.05);
    upright(tape, COLUMNS, 0.05);
    across(tape, 0, 0.07, 0.15);
    across(hem, ROWS, TAPE * 0.7 + 0.04, 0.1);
    across(tape, ROWS, TAPE * 0.7, 0.15);
    cords.finish();
    hem.finish();
    tape.finish();
  }

  private void across(Sketch sketch, int row, double width, double forward) {
    for (int column = 0; column <= COLUMNS; column++) {
      stroke(sketch, column == 0, knot(row, column).fma(forward, Sight.TO_VIEWER), width);
    }
  }

  private void upright(Sketch sketch, int column, double width) {
    for (int row = 0; row <= ROWS; row++) {
      stroke(sketch, row == 0, knot(row, column), width);
    }
  }

  private static void stroke(Sketch sketch, boolean first, Vector3dc to, double width) {
    if (first) {
      sketch.moveTo(to.x(), to.y(), to.z(), width);
    } else {
      sketch.lineTo(to.x(), to.y(), to.z(), width);
    }
  }

  private Vector3d knot(int row, int column) {
    double out = 2.0 * column / COLUMNS - 1;
    double z = out * HALF_DEPTH;
    double y = Easing.mix(0.06, height - 0.05, (double) row / ROWS);
    return knot.set(Easing.mix(bulges[row], lean.getX() * y, out * out) - SLANT * z, y, z);
  }
}

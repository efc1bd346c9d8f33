package toybench.games.monsterblock.view.world;

import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import toybench.games.monsterblock.rules.Box;
import toybench.games.monsterblock.rules.Building;
import toybench.games.monsterblock.rules.Car;
import toybench.games.monsterblock.rules.Plot;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Throw;
import toybench.ui.three.Easing;
import toybench.ui.three.Rgb;
import toybench.ui.three.Sketch;

/** Shows what each button would act on: a building and its hit points, a car, a landing place. */
final class Hints {
  private static final int MOST_PIPS = 32;
  private static final double PIP = 0.42;
  private static final double PIP_GAP = 0.11;
  private static final int DASHES = 14;

  private final Sketch brackets = new Sketch(8, Rgb.colour(Paint.ORANGE));
  private final Sketch carRing = new Sketch(32 + 3 * DASHES + 16, Rgb.colour(Paint.YELLOW));
  private final Sketch backing = new Sketch(12, Rgb.colour(Paint.DARK_GREEN));
  private final Sketch emptyPips = new Sketch(MOST_PIPS, Rgb.colour(0x4A6D60));
  private final Sketch pips = new Sketch(MOST_PIPS, Rgb.colour(Paint.ORANGE));
  private final Sketch pointer = new Sketch(16, Rgb.colour(Paint.YELLOW));
  private final List<Sketch> upright = List.of(backing, emptyPips, pips, pointer);
  private final Vector3d centre = new Vector3d();
  private final Vector3d right = new Vector3d();
  private final Vector3d up = new Vector3d();
  private @Nullable Building target;
  private @Nullable Car near;
  private @Nullable Throw aim;
  private double time;
  private double sinceTargeted;
  private boolean still;

  List<Node> onGround() {
    return List.of(brackets.node(), carRing.node());
  }

  List<Node> onTop() {
    return upright.stream().map(Sketch::node).toList();
  }

  void setStill(boolean reducedMotion) {
    still = reducedMotion;
  }

  /** Asks the rules, which need only be done when the round has changed. */
  void read(Round round) {
    Building next = round.clawTarget();
    if (!Objects.equals(next, target)) {
      sinceTargeted = 0;
    }
    target = next;
    near = round.carInReach();
    aim = round.heldCar() == null ? null : round.aim();
  }

  void settle() {
    sinceTargeted = 1;
  }

  void draw(Round round, boolean shown, Vector3dc toViewer, double seconds) {
    time += still ? 0 : seconds;
    sinceTargeted += seconds;
    right.set(0, 1, 0).cross(toViewer).normalize();
    toViewer.cross(right, up);
    for (int i = 0; i < upright.size(); i++) {
      upright.get(i).face(toViewer);
    }
    if (shown && target != null) {
      double arrived = still ? 1 : Easing.out(sinceTargeted / 0.15);
      bracket(target.solid(), 0.3 + 0.7 * (1 - arrived));
      hitPoints(target);
    }
    if (shown && near != null) {
      carRing.ring(centre.set(near.x(), 0, near.z()), 1.45 + 0.06 * Math.sin(7 * time), 0.18, 32);
      carBadge(near.x(), 1.35, near.z());
    }
    if (shown && aim != null) {
      landing(aim, round.tuning().car().blastRadius());
    }
    brackets.finish();
    carRing.finish();
    for (int i = 0; i < upright.size(); i++) {
      upright.get(i).finish();
    }
  }

  private void bracket(Box solid, double gap) {
    double width = 0.22;
    double arm = 1.1;
    for (int corner = 0; corner < 4; corner++) {
      int outX = corner % 2 == 0 ? -1 : 1;
      int outZ = corner < 2 ? -1 : 1;
      double x = (outX < 0 ? solid.minX() : solid.maxX()) + outX * gap;
      double z = (outZ < 0 ? solid.minZ() : solid.maxZ()) + outZ * gap;
      brackets.moveTo(x + outX * width / 2, 0, z, width);
      brackets.lineTo(x - outX * arm, 0, z, width);
      brackets.moveTo(x, 0, z, width);
      brackets.lineTo(x, 0, z - outZ * arm, width);
    }
  }

  /** A row of pips on a dark pill, over the roof. */
  private void hitPoints(Building building) {
    Plot plot = building.plot();
    centre.set(plot.x(), plot.height() + 0.9, plot.z());
    double pitch = Math.min(PIP + PIP_GAP, 5.0 / plot.hitPoints());
    double half = pitch * plot.hitPoints() / 2;
    double tall = PIP + 2 * PIP_GAP;
    across(backing, -half - 0.14, tall * 0.62, true);
    across(backing, -half, tall, false);
    across(backing, half, tall, false);
    across(backing, half + 0.14, tall * 0.62, false);
    for (int pip = 0; pip < plot.hitPoints(); pip++) {
      Sketch sketch = pip < building.hitPoints() ? pips : emptyPips;
      double tallness = pip < building.hitPoints() ? PIP : PIP / 3;
      across(sketch, -half + pitch * (pip + 0.1), tallness, true);
      across(sketch, -half + pitch * (pip + 0.9), tallness, false);
    }
  }

  private void across(Sketch sketch, double offset, double width, boolean start) {
    double x = centre.x + right.x * offset;
    double z = centre.z + right.z * offset;
    if (start) {
      sketch.moveTo(x, centre.y, z, width);
    } else {
      sketch.lineTo(x, centre.y, z, width);
    }
  }

  /** The blast's reach in dashes, and a bull's-eye under an arrow. */
  private void landing(Throw landing, double blastRadius) {
    centre.set(landing.x(), 0, landing.z());
    for (int dash = 0; dash < DASHES; dash++) {
      double from = 0.5 * time + 2 * Math.PI * dash / DASHES;
      carRing.arc(centre, blastRadius, 0.2, from, from + 1.2 * Math.PI / DASHES, 3);
    }
    carRing.ring(centre, 1, 0.22, 24);
    arrow(landing.x(), CarView.STRIKE_HEIGHT, landing.z());
  }

  /** A bobbing tag with a car on it, which says what is there when a building is in the way. */
  private void carBadge(double x, double y, double z) {
    centre.set(x, y + 0.1 * Math.sin(7 * time), z);
    band(backing, 0, 0, 0.3, 0.5);
    band(backing, 0.3, 1.1, 0.42, 1.34);
    band(backing, 0.42, 1.34, 1.14, 1.34);
    band(backing, 1.14, 1.34, 1.26, 1.1);
    band(pointer, 0.58, 1.02, 0.84, 0.98);
    band(pointer, 0.84, 0.64, 1.08, 0.44);
    for (int wheel = -1; wheel <= 1; wheel += 2) {
      centre.fma(0.29 * wheel, right);
      band(pointer, 0.44, 0.16, 0.58, 0.27);
      centre.fma(-0.29 * wheel, right);
    }
  }

  /** A bobbing arrowhead that points down at a place. */
  private void arrow(double x, double y, double z) {
    centre.set(x, y + 0.14 * Math.sin(7 * time), z);
    band(backing, -0.17, 0, 0.71, 1.12);
    band(pointer, 0, 0, 0.62, 0.8);
  }

  /** An upright shape over the centre, with a width at each of two heights. */
  private void band(Sketch sketch, double tip, double tipWidth, double top, double width) {
    sketch.moveTo(centre.x + up.x * top, centre.y + up.y * top, centre.z + up.z * top, width);
    sketch.lineTo(centre.x + up.x * tip, centre.y + up.y * tip, centre.z + up.z * tip, tipWidth);
  }
}

package toybench.games.monsterblock.view.world;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import toybench.games.monsterblock.rules.Box;
import toybench.games.monsterblock.rules.Building;
import toybench.games.monsterblock.rules.CitySpec;
import toybench.games.monsterblock.rules.Footprint;
import toybench.games.monsterblock.rules.Monster;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.Rgb;
import toybench.ui.three.Sketch;

/** Outlines of what the rules collide with and reach for, to show a tester. */
final class Colliders {
  private static final double LINE = 0.09;
  private static final int RING_QUADS = 48;

  private final Sketch solids = new Sketch(4 * (CitySpec.MOST_BUILDINGS + 1), Color.CRIMSON);
  private final Sketch footprint = new Sketch(Footprint.SIDES, Color.MAGENTA);
  private final Sketch claw = new Sketch(RING_QUADS, Rgb.colour(Paint.ORANGE));
  private final Sketch grab = new Sketch(RING_QUADS, Rgb.colour(Paint.YELLOW));
  private final Sketch stomp = new Sketch(RING_QUADS, Color.DODGERBLUE);
  private final List<Sketch> sketches = List.of(solids, footprint, claw, grab, stomp);
  private final Group node = new Group(sketches.stream().map(Sketch::node).toList());
  private final Vector3d centre = new Vector3d();

  Colliders() {
    node.setId("colliders");
    node.setVisible(false);
  }

  /** Hidden at first; it costs nothing while it is. */
  Node node() {
    return node;
  }

  void draw(Round round) {
    if (!node.isVisible()) {
      return;
    }
    double edge = round.city().layout().walkable();
    outline(new Box(-edge, -edge, edge, edge));
    for (Building building : round.city().buildings()) {
      if (building.standing()) {
        outline(building.solid());
      }
    }
    Monster monster = round.monster();
    outline(monster);
    centre.set(monster.x(), 0, monster.z());
    Tuning tuning = round.tuning();
    double halfArc = Math.toRadians(tuning.claw().arc()) / 2;
    double heading = monster.heading();
    claw.arc(centre, round.clawRange(), LINE, heading - halfArc, heading + halfArc, RING_QUADS);
    grab.ring(centre, tuning.car().grabReach(), LINE, RING_QUADS);
    stomp.ring(centre, tuning.stomp().radius(), LINE, RING_QUADS);
    sketches.forEach(Sketch::finish);
  }

  private void outline(Box box) {
    line(solids, box.minX(), box.minZ(), box.maxX(), box.minZ());
    line(solids, box.maxX(), box.minZ(), box.maxX(), box.maxZ());
    line(solids, box.maxX(), box.maxZ(), box.minX(), box.maxZ());
    line(solids, box.minX(), box.maxZ(), box.minX(), box.minZ());
  }

  private void outline(Monster monster) {
    Footprint shape = monster.footprint();
    for (int corner = 0; corner <= Footprint.SIDES; corner++) {
      int at = corner % Footprint.SIDES;
      centre.set(shape.cornerX(at), 0, shape.cornerZ(at)).rotateY(monster.heading());
      centre.add(monster.x(), 0, monster.z());
      if (corner == 0) {
        footprint.moveTo(centre.x, 0, centre.z, LINE);
      } else {
        footprint.lineTo(centre.x, 0, centre.z, LINE);
      }
    }
  }

  private static void line(Sketch sketch, double fromX, double fromZ, double toX, double toZ) {
    sketch.moveTo(fromX, 0, fromZ, LINE);
    sketch.lineTo(toX, 0, toZ, LINE);
  }
}

package toybench.games.bisonlaunch.view.world;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.transform.Rotate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Shapes;
import toybench.engine.sim.Dice;
import toybench.games.bisonlaunch.editing.ChunkFormat;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.Thing;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.ui.three.Flashes;
import toybench.ui.three.GroundRings;
import toybench.ui.three.Particle;
import toybench.ui.three.Particles;
import toybench.ui.three.StampParticles;
import toybench.ui.three.Stamps;

/** Goo, crumbs, dust, rings and flashes, from fixed pools. Places are in metres from the ring. */
final class Effects {
  private static final Particle.Physics GOO = new Particle.Physics(30, 0.9, 0.25, 0.08, 0.4);
  private static final int DUST = 0xFFEBD6;

  private final Particles goo = new Particles(Shapes.ellipsoid(0.5, 0.62, 0.5, 7), 72, GOO);
  private final Particles crumbs =
      new Particles(Shapes.box(1, 0.5, 0.7), 96, Particle.Physics.DEBRIS);
  private final Particles puffs = new Particles(Shapes.sphere(0.5, 8), 48, Particle.Physics.DUST);
  private final List<Particles> pools = List.of(goo, crumbs, puffs);
  private final StampParticles glints = new StampParticles(48, Particle.Physics.SPARK);
  private final GroundRings shocks = new GroundRings(3, Color.web("#fff3c4"));
  private final GroundRings halos = new GroundRings(4, Color.WHITE);
  private final Flashes flashes = new Flashes(Color.web("#ffb81f"), Color.WHITE);
  private final Dice dice = new Dice(1);
  private final Vector3d point = new Vector3d();
  private double origin;
  private boolean calm;

  Effects() {
    pools.forEach(pool -> pool.setFloor(0, Double.POSITIVE_INFINITY));
    goo.setGlow(Color.gray(0.08));
    puffs.setGlow(Color.gray(0.4));
    halos.node().getTransforms().add(new Rotate(90, Rotate.X_AXIS));
  }

  List<Node> lit() {
    return pools.stream().map(Particles::node).toList();
  }

  List<Node> glowing() {
    return Stream.concat(Stream.of(shocks.node(), halos.node()), flashes.nodes().stream()).toList();
  }

  /** A calm view has rings, but no debris and no flashes. */
  void setCalm(boolean wanted) {
    calm = wanted;
  }

  void clear() {
    pools.forEach(Particles::clear);
    glints.clear();
    shocks.clear();
    halos.clear();
    flashes.clear();
  }

  void launch(Bison bison, double power) {
    flash(bison.x() + 1, bison.y(), 6 * power);
    halo(bison.x() + 3, bison.y() + 1, 8 * power);
    shocks.start(bison.x() - origin, 0.1, 0, 14, 1.6, 0.6);
    for (int colour : Skyline.CANDY) {
      spray(
          crumbs,
          colour,
          14,
          0.4,
          point.set(bison.x() + 2, bison.y() + 1, 0),
          0.7 * bison.speed(),
          17);
    }
    spray(puffs, DUST, 14, 1.9, point.set(bison.x() - 1, bison.y() - 1, 0), 4, 14);
  }

  /** The burst is thrown along with him, so that it stays in view long enough to be seen. */
  void burst(Thing thing, boolean hard, double speed) {
    int colour = ChunkFormat.colourOf(thing.tile());
    double carried = 0.75 * speed;
    double force = hard ? 25 : 17;
    point.set(thing.x(), thing.y(), 0);
    if (thing.tile() == Tile.COIN || thing.tile() == Tile.CAN) {
      for (int glint = 0; glint < (calm ? 1 : 4); glint++) {
        scatter(glints.emit(Sheet.GLINT, dice.between(0.4, 0.8), 0.45), point, carried, 9);
      }
      return;
    }
    spray(
        thing.tile() == Tile.CAR ? crumbs : goo,
        colour,
        hard ? 22 : 14,
        0.7,
        point,
        carried,
        force);
    for (int crumb : Skyline.CANDY) {
      spray(crumbs, thing.tile() == Tile.CAR ? DUST : crumb, 2, 0.38, point, carried, force + 3);
    }
    if (!thing.tile().bear()) {
      spray(puffs, thing.tile() == Tile.CAR ? 0x9A8CA8 : 0xC8FFF4, 8, 1.6, point, carried, 12);
    }
    halo(thing.x(), thing.y(), hard ? 6 : 3.4);
    flash(thing.x(), thing.y() + 0.8, hard ? 4.6 : 2.4);
  }

  void bump(double x, double downward, double speed) {
    spray(
        puffs,
        DUST,
        (int) Math.min(9, 2 + downward / 2),
        1.3,
        point.set(x, 0.3, 0),
        0.6 * speed,
        8);
    spray(crumbs, 0x40284F, (int) Math.min(12, downward / 2), 0.35, point, 0.7 * speed, 11);
  }

  /** A slam onto the ground, whose ring is as wide as what it squashes. */
  void shock(double x, double radius) {
    shocks.start(x - origin, 0.1, 0, radius + 1, 2.4, 0.45);
    flash(x, 0.8, 4.2);
    spray(puffs, DUST, 10, 1.9, point.set(x, 0.4, 0), 0, 3.5 * radius);
  }

  void sputter(Bison bison) {
    spray(puffs, 0x6E6078, 4, 1, point.set(bison.x(), bison.y() + 1, 0), bison.speed(), 5);
  }

  /** Leaves a tick's worth of smoke behind a dive, or of dirt behind a scrape. */
  void trail(Bison bison) {
    if (bison.diving()) {
      spray(
          puffs,
          dice.chance(0.5) ? 0xFFB04A : DUST,
          1,
          1.2,
          point.set(bison.x(), bison.y() + 4, -2.5),
          0,
          4);
    } else if (bison.scraping() && dice.chance(bison.speed() / 12)) {
      spray(puffs, DUST, 1, 1, point.set(bison.x() - 0.8, 0.3, 0), 0.3 * bison.speed(), 4);
      spray(
          crumbs,
          Skyline.pick(Skyline.CANDY, dice),
          1,
          0.26,
          point.set(bison.x() + 1.2, 0.3, 0),
          bison.speed(),
          9);
    }
  }

  void draw(double newOrigin, Stamps stamps, double seconds) {
    double shift = origin - newOrigin;
    origin = newOrigin;
    for (Particles pool : pools) {
      pool.shift(shift);
      pool.advance(seconds);
    }
    glints.shift(shift);
    glints.draw(stamps, seconds);
    shocks.shift(shift);
    shocks.advance(seconds);
    halos.shift(shift);
    halos.advance(seconds);
    flashes.shift(shift);
    flashes.draw(Director.TO_VIEWER, seconds);
  }

  private void halo(double x, double y, double radius) {
    // These are level rings in a node that is stood on end.
    halos.start(x - origin, -1.6, -y, radius, 0.12 * radius, 0.35);
  }

  private void flash(double x, double y, double radius) {
    if (!calm) {
      flashes.start(new Vector3d(x - origin, y, -3), radius);
    }
  }

  private void spray(
      Particles pool,
      int rgb,
      int count,
      double size,
      Vector3dc from,
      double carried,
      double force) {
    for (int index = 0; !calm && index < count; index++) {
      scatter(
          pool.emit(rgb, size * dice.between(0.55, 1.25), dice.between(0.55, 1.05)),
          from,
          carried,
          force);
    }
  }

  private void scatter(Particle particle, Vector3dc from, double carried, double force) {
    double angle = dice.between(0, Math.PI);
    double speed = force * dice.between(0.4, 1);
    particle
        .at(
            from.x() - origin + 0.07 * speed * Math.cos(angle),
            from.y() + 0.07 * speed * Math.sin(angle),
            from.z())
        .moving(
            carried * dice.between(0.45, 1.15) + speed * Math.cos(angle),
            speed * Math.sin(angle),
            dice.between(-3, 3))
        .spinning(dice.between(-12, 12));
  }
}

package toybench.games.monsterblock.view.world;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Shapes;
import toybench.engine.sim.Dice;
import toybench.games.monsterblock.rules.Box;
import toybench.games.monsterblock.rules.Plot;
import toybench.ui.three.Flashes;
import toybench.ui.three.GroundRings;
import toybench.ui.three.Particle;
import toybench.ui.three.Particles;
import toybench.ui.three.Rgb;

/** The debris, dust, fire, rings and flashes that blows throw up. Heights are from the street. */
final class Effects {
  private static final int SMOKE = 0x5E5752;
  private static final int[] FLAMES = {0xFFF08A, 0xFFC23E, 0xF06A2B};

  private final Particles chunks =
      new Particles(Shapes.box(1, 0.6, 0.75), 120, Particle.Physics.DEBRIS);
  private final Particles dust =
      new Particles(Shapes.ellipsoid(0.54, 0.46, 0.5, 10), 96, Particle.Physics.DUST);
  private final Particles fire = new Particles(Shapes.sphere(0.5, 12), 18, Particle.Physics.DUST);
  private final Particles smoke = new Particles(Shapes.sphere(0.5, 10), 44, Particle.Physics.SMOKE);
  private final Particles sparks =
      new Particles(Shapes.cone(0.3, 1.2, 3), 48, Particle.Physics.SPARK);
  private final List<Particles> pools = List.of(chunks, dust, smoke, fire, sparks);
  private final GroundRings paleRings = new GroundRings(5, Rgb.colour(0xFFFAEB));
  private final GroundRings hotRings = new GroundRings(3, Rgb.colour(Paint.ORANGE));
  private final Cracks cracks = new Cracks();
  private final Swipes swipes = new Swipes();
  private final Flashes flashes = new Flashes(Rgb.colour(Paint.YELLOW), Rgb.colour(Paint.WHITE));
  private final Dice dice = new Dice(1);
  private final Vector3d point = new Vector3d();
  private boolean debris = true;

  Effects() {
    dust.setGlow(Rgb.colour(0x66615A));
    smoke.setGlow(Rgb.colour(0x4A4641));
    fire.setGlow(Rgb.colour(0xA04E08));
  }

  List<Node> onGround() {
    return List.of(cracks.node(), hotRings.node(), paleRings.node());
  }

  List<Node> lit() {
    return List.of(chunks.node(), dust.node(), smoke.node(), fire.node());
  }

  List<Node> glowing() {
    return Stream.concat(Stream.of(sparks.node()), flashes.nodes().stream()).toList();
  }

  /** What shows through everything else. */
  List<Node> onTop() {
    return swipes.nodes();
  }

  void setSlabEdge(double edge) {
    pools.forEach(pool -> pool.setFloor(0, edge));
    cracks.setEdge(edge);
  }

  void setDebris(boolean enabled) {
    debris = enabled;
    if (!enabled) {
      chunks.clear();
      sparks.clear();
    }
  }

  void clear() {
    pools.forEach(Particles::clear);
    paleRings.clear();
    hotRings.clear();
    cracks.clear();
    swipes.clear();
    flashes.clear();
  }

  void swipe(boolean landed, double range) {
    swipes.start(landed, range);
  }

  /** Chips fly back off the wall, toward where the blow came from. */
  void hit(Design design, double fromX, double fromZ) {
    Plot plot = design.plot();
    Box solid = plot.solid();
    point.set(solid.nearestX(fromX), Math.min(2.6, 0.7 * plot.height()), solid.nearestZ(fromZ));
    double back = Math.atan2(fromX - plot.x(), fromZ - plot.z());
    flash(point, 1.5);
    for (int i = 0; debris && i < 7; i++) {
      fling(sparks.emit(Paint.YELLOW, roll(0.25, 0.4), 0.4), back + roll(-1.8, 1.8), 11, 9);
      fling(chunk(design, i, roll(0.22, 0.45)), back + roll(-1.7, 1.7), 5, 7);
    }
    point.set(plot.x(), plot.height(), plot.z());
    for (int i = 0; i < 3; i++) {
      fling(dust.emit(Paint.DUST, roll(0.7, 1.2), 0.55), anyWay(), 7, 3);
      if (debris) {
        fling(chunk(design, i, roll(0.4, 0.65)), anyWay(), 4.5, 9);
      }
    }
  }

  /** A skirt of dust rolls out, and the upper floors burst. */
  void collapse(Design design) {
    Plot plot = design.plot();
    double half = (plot.width() + plot.depth()) / 4;
    paleRings.start(plot.x(), 0, plot.z(), half + 3.2, 0.5, 0.7);
    skirt(plot.x(), plot.z(), half, 16, 1.6, 1.1);
    for (int i = 0; debris && i < 24; i++) {
      double heading = anyWay();
      around(plot.x(), plot.z(), heading, 0.8 * half).y = plot.height() * roll(0.4, 1);
      fling(chunk(design, i, roll(0.35, 0.95)), heading, 5, 10);
    }
    for (int i = 0; i < 5; i++) {
      double heading = anyWay();
      around(plot.x(), plot.z(), heading, 0.5 * half).y = plot.height() * roll(0.2, 0.6);
      fling(dust.emit(Paint.DUST, roll(1.2, 1.9), roll(1, 1.3)), heading, 2, 3);
    }
  }

  void stomp(double x, double z, double radius) {
    cracks.start(x, z, radius, dice);
    paleRings.start(x, 0, z, radius + 0.9, 1.1, 0.38);
    hotRings.start(x, 0, z, radius + 0.3, 1.3, 0.5);
    paleRings.start(x, 0, z, radius, 0.5, 0.75);
    skirt(x, z, 0.7 * radius, 18, 1.25, 0.6);
    for (int i = 0; debris && i < 10; i++) {
      double heading = anyWay();
      around(x, z, heading, 1.6);
      fling(chunks.emit(Paint.KERB, roll(0.2, 0.4), 1), heading, 5, 10);
    }
  }

  /** The fireball billows back from the wall, against the heading that the car came on. */
  void blast(double x, double z, double heading, double radius) {
    hotRings.start(x, 0, z, radius, 0.9, 0.5);
    flash(point.set(x, CarView.STRIKE_HEIGHT, z), 2.8);
    around(x, z, heading, -0.6).y = CarView.STRIKE_HEIGHT;
    for (int i = 0; i < 12; i++) {
      fling(
          fire.emit(FLAMES[i % FLAMES.length], roll(1.2, 2.2), roll(0.45, 0.7)), anyWay(), 11, 14);
    }
    for (int i = 0; i < 6; i++) {
      fling(smoke.emit(SMOKE, roll(0.9, 1.5), roll(1, 1.5)), anyWay(), 2, 6);
    }
    for (int i = 0; debris && i < 16; i++) {
      fling(sparks.emit(FLAMES[i % FLAMES.length], roll(0.3, 0.55), 0.7), anyWay(), 16, 15);
    }
  }

  /** A little dust: under a foot, behind a flying car, or where one was picked up. */
  void puff(double x, double y, double z, int count) {
    point.set(x, y, z);
    for (int i = 0; i < count; i++) {
      fling(dust.emit(Paint.DUST, roll(0.4, 0.7), roll(0.35, 0.5)), anyWay(), 3, 1);
    }
  }

  /** A wisp of smoke from the rubble of a building. */
  void smoulder(Plot plot) {
    around(plot.x(), plot.z(), anyWay(), roll(0, 0.35));
    fling(smoke.emit(Paint.CONCRETE, roll(1.2, 2), roll(2.4, 3)), anyWay(), 0.7, 1);
  }

  void draw(MonsterView monster, Vector3dc toViewer, double seconds) {
    for (int i = 0; i < pools.size(); i++) {
      pools.get(i).advance(seconds);
    }
    cracks.draw(seconds);
    paleRings.advance(seconds);
    hotRings.advance(seconds);
    swipes.draw(monster, toViewer, seconds);
    flashes.draw(toViewer, seconds);
  }

  private void skirt(double x, double z, double radius, int puffs, double size, double seconds) {
    for (int i = 0; i < puffs; i++) {
      double heading = 2 * Math.PI * (i + roll(0, 0.7)) / puffs;
      around(x, z, heading, radius);
      int colour = i % 3 == 0 ? Paint.PAVEMENT : Paint.DUST;
      fling(dust.emit(colour, size * roll(0.6, 1), seconds * roll(0.75, 1)), heading, 7, 1.5);
    }
  }

  private Particle chunk(Design design, int index, double size) {
    int colour =
        switch (index % 5) {
          case 1 -> Paint.TRIM;
          case 3 -> design.broken();
          default -> design.wall();
        };
    return chunks.emit(colour, size, roll(1.1, 1.7));
  }

  private Vector3d around(double x, double z, double heading, double radius) {
    return point.set(x + radius * Math.sin(heading), 0.3, z + radius * Math.cos(heading));
  }

  /** Sends a particle from the current point, at up to these speeds. */
  private void fling(Particle particle, double heading, double outward, double upward) {
    double speed = outward * roll(0.45, 1);
    particle
        .at(point.x, point.y, point.z)
        .moving(speed * Math.sin(heading), upward * roll(0.2, 1), speed * Math.cos(heading))
        .spinning(roll(-12, 12));
  }

  private double anyWay() {
    return roll(0, 2 * Math.PI);
  }

  private double roll(double least, double most) {
    return dice.between(least, most);
  }

  /** Flashes go with the debris, for a player who asks for less motion. */
  private void flash(Vector3d at, double size) {
    if (debris) {
      flashes.start(at, size);
    }
  }
}

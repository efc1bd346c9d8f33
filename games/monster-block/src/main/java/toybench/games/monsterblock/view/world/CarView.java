package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Surface;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.monsterblock.rules.Car;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Plane;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.Easing;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;
import toybench.ui.three.Spring;

/** A car on screen: parked, lifted, flying or wrecked, over a soft blob of shadow. */
final class CarView {
  private static final double HALF_HEIGHT = 0.48;
  private static final double BOUNCE_SECONDS = 0.55;

  /** How far a wreck bounces back, which keeps it out of the wall that it hit. */
  private static final double REBOUND = 1.25;

  /** How high on a wall a car strikes. */
  static final double STRIKE_HEIGHT = 1.5;

  private static final int SCORCHED = 0xFFB8ADA4;

  private final Layout.Parking parking;
  private final ModelView paintwork;
  private final Group node;
  private final Placement placement;
  private final Node blob;
  private final Placement blobPlacement;
  private final Spring springs = new Spring();
  private final Vector3d at = new Vector3d();

  /** Where it was last held, from the monster's feet. */
  private final Vector3d grip = new Vector3d(0, 4, 0);

  private @Nullable Car shown;
  private boolean scorched;
  private double lastProgress;
  private double progress;
  private double coasted;
  private double sinceCrash;

  CarView(Layout.Parking parking, ModelView paintwork, Node blob) {
    this.parking = parking;
    this.paintwork = paintwork;
    this.blob = blob;
    node = new Group(paintwork.node());
    node.getStyleClass().add("city_car");
    if (parking.sponsored()) {
      node.getStyleClass().add("tripo_scenery");
    }
    placement = new Placement(node);
    blobPlacement = new Placement(blob);
  }

  Node node() {
    return node;
  }

  Node shadow() {
    return blob;
  }

  /** Where its middle was last drawn. */
  Vector3dc position() {
    return at;
  }

  /** Takes up a car's state with no movement toward it. */
  void jumpTo(Car car) {
    onTick(car);
    lastProgress = progress;
    if (!car.equals(shown)) {
      shown = car;
      coasted = 0;
      sinceCrash = 0;
    }
    if (car.state() == Car.State.WRECKED) {
      sinceCrash = Math.max(sinceCrash, car.secondsInState());
    }
  }

  void settle() {
    springs.settle();
  }

  void onTick(Car car) {
    lastProgress = progress;
    progress = car.state() == Car.State.FLYING ? car.flightProgress() : 0;
  }

  /** Bounces it on its springs, if it is near a point. */
  void shock(double x, double z, double radius) {
    springs.kick(Math.min(0, -14 * (1 - Plane.length(at.x - x, at.z - z) / radius)));
  }

  void draw(Car car, Round round, MonsterView monster, double betweenTicks, double seconds) {
    Tuning.CarRules rules = round.tuning().car();
    boolean over = round.outcome() != Outcome.RUNNING;
    switch (car.state()) {
      case PARKED -> stand(car.x(), car.z(), car.heading(), 0, monster, seconds);
      case HELD -> {
        double held = car.secondsInState() + betweenTicks * Ticks.SECONDS;
        lift(over ? 1 : Easing.out(held / rules.liftSeconds()), monster);
      }
      case FLYING -> {
        // The rules stop with the round, so from then on it flies by the view's time.
        coasted += over ? seconds * rules.throwSpeed() / Math.max(1, car.flightLength()) : 0;
        double flown = over ? progress + coasted : Easing.mix(lastProgress, progress, betweenTicks);
        if (flown < 1) {
          fly(car, flown);
        } else {
          crash(car, monster, seconds);
        }
      }
      case WRECKED -> crash(car, monster, seconds);
    }
    scorch(car.state() == Car.State.WRECKED);
    // The models face +X, and stand on their origin.
    placement.matrix().rotateY((float) (-Math.PI / 2)).translate(0, (float) -HALF_HEIGHT, 0);
    placement.apply();
  }

  private void stand(
      double x, double z, double heading, double roll, MonsterView monster, double seconds) {
    springs.advance(monster.weightOn(x, z, 0.45), seconds);
    float give = (float) springs.give();
    float height = (roll == 0 ? 1 : 0.9f) * (1 - 0.62f * Math.max(0, give));
    float spread = 1 + 0.16f * Math.max(0, give);
    at.set(x, HALF_HEIGHT * height - 0.9 * Math.min(0, give), z);
    place(heading).scale(spread, height, spread).rotateZ((float) roll);
  }

  private void lift(double lifted, MonsterView monster) {
    at.set(parking.x(), HALF_HEIGHT, parking.z()).lerp(monster.carried(), lifted);
    grip.set(at).sub(monster.x(), 0, monster.z());
    double heading = parking.heading() + lifted * Plane.turn(parking.heading(), monster.heading());
    place(heading).rotateX((float) (-0.3 * lifted)).rotateZ((float) (-0.25 * lifted));
  }

  private void fly(Car car, double flown) {
    double ahead = (flown - car.flightProgress()) * car.flightLength();
    double arc = 0.5 * car.flightLength() * flown * (1 - flown);
    at.set(
        car.x() + Math.sin(car.heading()) * ahead + grip.x * (1 - flown),
        Easing.mix(grip.y, STRIKE_HEIGHT, flown) + arc,
        car.z() + Math.cos(car.heading()) * ahead + grip.z * (1 - flown));
    place(car.heading()).rotateX((float) (flown * car.flightLength() * 0.6 - 0.3));
  }

  /** It flips back off what it struck, and comes down on its side or its roof. */
  private void crash(Car car, MonsterView monster, double seconds) {
    sinceCrash += seconds;
    double share = Math.min(1, sinceCrash / BOUNCE_SECONDS);
    double ahead = (1 - car.flightProgress()) * car.flightLength() - REBOUND * share;
    double x = car.x() + Math.sin(car.heading()) * ahead;
    double z = car.z() + Math.cos(car.heading()) * ahead;
    double heading = car.heading() + share * (car.index() % 2 == 0 ? 1.2 : -1.9);
    double roll = (car.index() % 3 == 2 ? 0.94 : 0.44) * Math.PI * share;
    if (share == 1) {
      stand(x, z, heading, roll, monster, seconds);
    } else {
      at.set(x, Easing.mix(STRIKE_HEIGHT, 0.9 * HALF_HEIGHT, share) + 7 * share * (1 - share), z);
      place(heading).rotateZ((float) (roll + 2 * Math.PI * share));
    }
  }

  private Matrix4f place(double heading) {
    double raised = Math.max(0, at.y - HALF_HEIGHT);
    blobPlacement
        .at(at.x + Sun.reachX(0.3), 0, at.z + Sun.reachZ(0.3), heading - Math.PI / 2)
        .scale((float) (1 / (1 + 0.08 * raised)));
    blobPlacement.apply();
    return placement.at(at.x, at.y, at.z, heading);
  }

  private void scorch(boolean wrecked) {
    if (wrecked != scorched) {
      scorched = wrecked;
      node.getChildren().setAll((wrecked ? sooty(paintwork.pose().model()) : paintwork).node());
    }
  }

  private static ModelView sooty(Model model) {
    List<Part> parts = new ArrayList<>();
    for (Part part : model.parts()) {
      Surface surface = new Surface(SCORCHED, part.surface().texture(), 0, false);
      parts.add(new Part(part.node(), part.geometry(), surface, null));
    }
    return new ModelView(new Model(model.nodes(), parts, List.of()));
  }
}

package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.games.monsterblock.rules.Footprint;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Rig;
import toybench.games.monsterblock.rules.Stature;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.ModelPicture;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;
import toybench.ui.three.Turntable;

/** A monster going through its moves on a round of street, beside a car and a lamp for scale. */
public final class Pedestal {
  /** The street is no smaller, so that a change of height shows as one. */
  private static final double LEAST_RADIUS = 5.6;

  private static final double LEAST_TOP = 5.8;
  private static final int ARC_STEPS = 32;

  /** When, in its routine, it runs, claws and stomps. */
  private static final double RUNS_FROM = 1.5;

  private static final double CLAWS_FROM = 3.5;
  private static final double STOMPS_AT = 6;
  private static final double ROUTINE_SECONDS = 7;

  private final Turntable table =
      new Turntable(new Turntable.Finish(Paint.PAVEMENT, Paint.ROAD, Paint.TRIM, Paint.ROAD));
  private final Props props = new Props();
  private final Group body = new Group();
  private final Placement placement = new Placement(body);
  private @Nullable Figure figure;
  private @Nullable Rig rig;
  private double clawInterval = 1;
  private double clock;

  public Pedestal() {
    body.setId("monster");
  }

  /** A monster's picture for the menus. Call it on the JavaFX thread. */
  public static Image portrait(Rig rig, int pixels) {
    return new ModelPicture(pixels, pixels, 62, 10).render(new Figure(rig).view());
  }

  public Region node() {
    return table.node();
  }

  public void show(MonsterSpec monster, Content content) {
    Rig wanted = Rig.of(monster, content).orElse(null);
    Figure shown = figure;
    if (shown == null || !Objects.equals(wanted, rig)) {
      shown = new Figure(wanted);
      figure = shown;
      rig = wanted;
      clock = 0;
      body.getChildren().setAll(shown.view().node());
      table.faceFront();
    }
    Stature stature = Stature.of(monster, content);
    Tuning.ClawRules claw = content.get(Tuning.KIND).claw();
    clawInterval = claw.interval();
    shown.fit(placement.at(0, 0, 0, 0), monster.height());
    placement.apply();
    double radius = Math.max(LEAST_RADIUS, 1.06 * stature.clawRange());
    Group street =
        new Group(
            new ModelView(marks(stature, Math.toRadians(claw.arc()))).node(),
            prop(Prop.CAR_RED, 0.74 * radius, -125),
            prop(Prop.LAMP, 0.88 * radius, 125),
            body);
    table.display(street, radius, Math.max(LEAST_TOP, 1.08 * monster.height()));
  }

  public void clear() {
    table.clear();
    body.getChildren().clear();
    figure = null;
    rig = null;
  }

  public void frame(double seconds, boolean reducedMotion) {
    if (figure == null) {
      return;
    }
    double before = clock;
    clock = reducedMotion ? 0 : (clock + seconds) % ROUTINE_SECONDS;
    if (clock < STOMPS_AT - clawInterval && swipesBy(clock) > swipesBy(before)) {
      figure.slash();
    }
    if (before < STOMPS_AT && clock >= STOMPS_AT) {
      figure.stomp();
    }
    figure.animate(clock > RUNS_FROM && clock < CLAWS_FROM ? 1 : 0, false, seconds);
    table.frame(seconds, reducedMotion);
  }

  private double swipesBy(double time) {
    return Math.max(0, Math.ceil((time - CLAWS_FROM) / clawInterval));
  }

  private Node prop(Prop prop, double distance, double degrees) {
    Node node = props.view(prop).node();
    double heading = Math.toRadians(degrees);
    Placement place = new Placement(node);
    place.at(distance * Math.sin(heading), 0, distance * Math.cos(heading), heading);
    place.apply();
    return node;
  }

  /** The ground that a swipe covers, and over it the ground that the body takes up. */
  private static Model marks(Stature stature, double arc) {
    List<Vector3d> swipe = new ArrayList<>();
    for (int step = 0; step <= ARC_STEPS; step++) {
      double heading = arc * ((double) step / ARC_STEPS - 0.5);
      swipe.add(new Vector3d(0, 0, stature.clawRange()).rotateY(heading));
    }
    List<Vector3d> footprint = new ArrayList<>();
    for (int corner = 0; corner <= Footprint.SIDES; corner++) {
      int wrapped = corner % Footprint.SIDES;
      footprint.add(
          new Vector3d(
              stature.footprint().cornerX(wrapped), 0, stature.footprint().cornerZ(wrapped)));
    }
    return new ModelBuilder()
        .add(Paint.ORANGE, fan(swipe).at(0, 0.08, 0))
        .add(Paint.DARK_GREEN, fan(footprint).at(0, 0.12, 0))
        .build();
  }

  /** Triangles from the origin to an edge that runs counter-clockwise from above. */
  private static Shape fan(List<Vector3d> edge) {
    return new Shape(
        Stream.concat(Stream.of(new Vector3d()), edge.stream()).toList(),
        IntStream.range(1, edge.size()).mapToObj(at -> new int[] {0, at, at + 1}).toList());
  }
}

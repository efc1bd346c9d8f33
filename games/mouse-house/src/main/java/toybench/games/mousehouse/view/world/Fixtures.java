package toybench.games.mousehouse.view.world;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import org.joml.Vector3dc;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Timing;
import toybench.engine.scene.Placing;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.RollingPin;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;
import toybench.games.mousehouse.view.props.Props;
import toybench.ui.three.Copies;
import toybench.ui.three.Easing;

/** The pieces that move: cheese, rolling pins, traps, toasters and checkpoints. */
final class Fixtures {
  private static final Set<Kind> MOVING =
      EnumSet.of(
          Kind.CHEESE,
          Kind.GOLDEN_CHEESE,
          Kind.ROLLING_PIN,
          Kind.TRAP,
          Kind.TOASTER,
          Kind.CHECKPOINT);

  private static final double LONG_AGO = 60;
  private static final double EATING_SECONDS = 0.22;

  /** The share of its size that a flag shrinks to where it would hide the mouse. */
  private static final double DUCKED = 0.15;

  /** One piece, and the seconds since the player last set it off. */
  private static final class Fixture {
    final int index;
    final Vec3 at;
    final double turn;
    final Copies copies;
    final Copies sprung;
    double since = LONG_AGO;

    Fixture(int index, Placing placing, Copies copies, Copies sprung) {
      this.index = index;
      this.at = placing.at();
      this.turn = Math.toRadians(placing.turn());
      this.copies = copies;
      this.sprung = sprung;
    }
  }

  private final Props props;
  private final Group node = new Group();
  private final Group cheeses = new Group();
  private final Map<Kind, List<Fixture>> fixtures = new HashMap<>();
  private final Copies star = new Copies();
  private final List<Copies> all = new ArrayList<>();
  private IdentityHashMap<Model, Copies> byModel = new IdentityHashMap<>();
  private double clock;

  Fixtures(Props props) {
    this.props = props;
    star.setModel(new ModelBuilder().add(0xFFE14A, Effects.sparkle()).build());
  }

  static boolean moves(Kind kind) {
    return MOVING.contains(kind);
  }

  Node node() {
    return node;
  }

  /** The part of {@link #node} that holds cheese and stars. */
  Node cheeses() {
    return cheeses;
  }

  void show(CourseSpec course) {
    IdentityHashMap<Model, Copies> used = new IdentityHashMap<>();
    MOVING.forEach(kind -> fixtures.put(kind, new ArrayList<>()));
    for (int index = 0; index < course.pieces().size(); index++) {
      Piece piece = course.pieces().get(index);
      if (moves(piece.kind())) {
        Copies usual = used.computeIfAbsent(props.of(piece), this::copiesOf);
        Copies sprung =
            piece.kind() == Kind.TRAP
                ? used.computeIfAbsent(props.shut(piece), this::copiesOf)
                : usual;
        of(piece.kind()).add(new Fixture(index, piece.placing(), usual, sprung));
      }
    }
    byModel = used;
    all.clear();
    all.add(star);
    all.addAll(used.values());
    Stream<Copies> prizes =
        Stream.concat(of(Kind.CHEESE).stream(), of(Kind.GOLDEN_CHEESE).stream())
            .map(fixture -> fixture.copies);
    List<Node> bright =
        Stream.concat(Stream.of(star), prizes).distinct().map(Copies::node).toList();
    cheeses.getChildren().setAll(bright);
    node.getChildren()
        .setAll(all.stream().map(Copies::node).filter(one -> !bright.contains(one)).toList());
    node.getChildren().add(cheeses);
  }

  /** Starts the motion of a piece that the player has met. */
  void setOff(int piece) {
    for (List<Fixture> ofKind : fixtures.values()) {
      for (Fixture fixture : ofKind) {
        fixture.since = fixture.index == piece ? 0 : fixture.since;
      }
    }
  }

  void settle() {
    fixtures.values().forEach(ofKind -> ofKind.forEach(fixture -> fixture.since = LONG_AGO));
  }

  void draw(Race race, Vector3dc feet, Vector3dc eye, double betweenTicks, double seconds) {
    clock += seconds;
    for (Kind kind : MOVING) {
      List<Fixture> ofKind = of(kind);
      for (int nth = 0; nth < ofKind.size(); nth++) {
        Fixture fixture = ofKind.get(nth);
        fixture.since += seconds;
        switch (kind) {
          case CHEESE -> cheese(fixture, race.eaten(nth));
          case GOLDEN_CHEESE -> goldenCheese(fixture, race, feet);
          case ROLLING_PIN -> pin(fixture, race.course().pins().get(nth), race, betweenTicks);
          case TRAP -> trap(fixture, race.mouse());
          case TOASTER -> wobble(place(fixture, fixture.copies, 0), fixture, -0.22);
          default -> checkpoint(fixture, race.mouse().checkpoint(), feet, eye);
        }
      }
    }
    all.forEach(Copies::finish);
  }

  private List<Fixture> of(Kind kind) {
    return fixtures.getOrDefault(kind, List.of());
  }

  private Copies copiesOf(Model model) {
    Copies copies = byModel.get(model);
    if (copies == null) {
      copies = new Copies();
      copies.setModel(model);
    }
    return copies;
  }

  private void cheese(Fixture wedge, boolean eaten) {
    double gone = eaten ? wedge.since / EATING_SECONDS : 0;
    if (gone < 0.95) {
      place(wedge, wedge.copies, 0.3 + 0.14 * Math.sin(2.6 * clock + wedge.index) + 1.6 * gone)
          .rotateY((float) (2.2 * clock + wedge.index + 5 * gone))
          .scale((float) (1 - gone * gone));
    }
  }

  /** Once it is won, it shrinks to a trophy over the winner's head. */
  private void goldenCheese(Fixture prize, Race race, Vector3dc feet) {
    double won = race.outcome() == Outcome.WON ? Easing.out(prize.since / 0.7) : 0;
    double bob = 0.2 * Math.sin(1.8 * clock) * (1 - 0.7 * won);
    prize
        .copies
        .place(
            Easing.mix(prize.at.x(), feet.x(), won),
            Easing.mix(prize.at.y() + 0.4, feet.y() + 1.7, won) + bob,
            Easing.mix(prize.at.z(), feet.z(), won),
            1.1 * clock)
        .scale((float) Easing.mix(1, 0.3, won));
  }

  private static void pin(Fixture fixture, RollingPin pin, Race race, double betweenTicks) {
    double offset =
        pin.offset(
            (race.tick() - 1 + betweenTicks) * Ticks.SECONDS,
            race.course().tuning().hazards().pinSpeed());
    float radius = (float) pin.radius();
    place(fixture, fixture.copies, radius)
        .translate(0, 0, (float) offset)
        .rotateX((float) (offset / radius))
        .translate(0, -radius, 0);
  }

  private static void trap(Fixture trap, Mouse mouse) {
    boolean shut = mouse.state() == Mouse.State.TRAPPED && trap.since < LONG_AGO;
    trap.since = shut ? Math.min(trap.since, 1) : LONG_AGO;
    double leap = Timing.pulse(trap.since, 0, 0.06, 0.24);
    place(trap, shut ? trap.sprung : trap.copies, 0.35 * leap).rotateX((float) (0.15 * leap));
  }

  /**
   * One that has been reached stands taller, and wears a star. The camera follows the mouse right
   * through it, so it ducks.
   */
  private void checkpoint(Fixture flag, Course.Spot reached, Vector3dc feet, Vector3dc eye) {
    double height = flag.copies.bounds().maxY();
    double ducking = Easing.mix(1, DUCKED, inTheWay(flag.at, height, feet, eye));
    boolean taken = reached.piece() == flag.index || flag.at.y() < reached.at().y();
    double raised = taken ? Easing.out(flag.since / 0.6) : 0;
    double size = Easing.mix(0.8, 1, raised) * ducking;
    Matrix4f matrix = place(flag, flag.copies, 0).scale((float) size);
    wobble(matrix.rotateY((float) (2 * Math.PI * raised)), flag, 0.2);
    if (raised > 0) {
      double top = flag.at.y() + size * height + 0.55 * ducking;
      star.place(flag.at.x(), top, flag.at.z(), 2.5 * clock).scale((float) (raised * ducking));
    }
  }

  /** How much an upright thing stands between the eye and the mouse, from 0 to 1. */
  static double inTheWay(Vec3 foot, double height, Vector3dc feet, Vector3dc eye) {
    double x = eye.x() - feet.x();
    double z = eye.z() - feet.z();
    double reach = Math.max(0.01, Math.hypot(x, z));
    double along = ((foot.x() - feet.x()) * x + (foot.z() - feet.z()) * z) / reach;
    double aside = Math.abs((foot.x() - feet.x()) * z - (foot.z() - feet.z()) * x) / reach;
    double sight = Easing.mix(feet.y(), eye.y(), Math.clamp(along / reach, 0, 1)) - foot.y();
    double between = Timing.ease(along, 0, 1.5) * (1 - Timing.ease(along - reach, 0, 1.5));
    double level = Timing.ease(sight, -3, -1) * (1 - Timing.ease(sight - height, 1, 3));
    return between * level * (1 - Timing.ease(aside, 1.2, 2.6));
  }

  private static Matrix4f place(Fixture fixture, Copies copies, double above) {
    return copies.place(fixture.at.x(), fixture.at.y() + above, fixture.at.z(), fixture.turn);
  }

  private static void wobble(Matrix4f matrix, Fixture fixture, double size) {
    float tall = (float) (1 + size * Easing.ring(fixture.since, 5, 0.16));
    float girth = (float) (1 / Math.sqrt(tall));
    matrix.scale(girth, tall, girth);
  }
}

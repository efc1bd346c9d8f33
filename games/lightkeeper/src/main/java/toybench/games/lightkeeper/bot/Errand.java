package toybench.games.lightkeeper.bot;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Quest;
import toybench.engine.space.Vec3;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;

/** To get somewhere in a level without a fall. */
final class Errand implements Quest<Journey> {
  private static final List<InputFrame> MOVES = weightedMoves();

  private final String name;
  private final Predicate<Journey> done;
  private final Supplier<Guide> findWay;
  private final UnaryOperator<Content> staging;
  private @Nullable Guide knownGuide;

  /** The way is not worked out until the quest is searched for. */
  Errand(
      String name,
      Predicate<Journey> done,
      Supplier<Guide> findWay,
      UnaryOperator<Content> staging) {
    this.name = name;
    this.done = done;
    this.findWay = findWay;
    this.staging = staging;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Content staged(Content content) {
    return staging.apply(content);
  }

  @Override
  public List<InputFrame> moves() {
    return MOVES;
  }

  @Override
  public boolean fulfilled(Journey journey) {
    return done.test(journey) && !failed(journey);
  }

  @Override
  public boolean failed(Journey journey) {
    return journey.vitality().out();
  }

  @Override
  public long cell(Journey journey) {
    return Cells.of(journey, guide().route(journey));
  }

  @Override
  public double progress(Journey journey) {
    return guide().progress(journey);
  }

  @Override
  public Vec3 place(Journey journey) {
    Box box = journey.hero().box();
    return Vec3.flat(box.centreX(), box.centreY());
  }

  @Override
  public String describe(Journey journey) {
    Boss boss = journey.boss();
    Course.Lair lair = journey.course().lair();
    if (boss != null && lair != null && journey.fighting()) {
      return "the boss, with %s of %s hits".formatted(boss.hitsTaken(), lair.hits());
    }
    Point feet = Ways.feetOf(journey.hero().box());
    String place =
        "column %s of %s, row %s".formatted(feet.x(), journey.course().map().columns(), feet.y());
    Toll toll = guide().route(journey).tollAhead(journey);
    return toll == null || toll.missing(journey) == 0
        ? place
        : "%s, with %s of %s coins for door %s"
            .formatted(place, journey.vitality().coins(), toll.price(), toll.door() + 1);
  }

  Guide guide() {
    if (knownGuide == null) {
      knownGuide = findWay.get();
    }
    return knownGuide;
  }

  /** Plainer moves come first, so that they are the ones chosen where it makes no difference. */
  private static List<InputFrame> weightedMoves() {
    InputFrame right = InputFrame.moving(1, 0);
    InputFrame left = InputFrame.moving(-1, 0);
    return List.of(
        right,
        right,
        left,
        left,
        InputFrame.NONE,
        right.pressing(Action.JUMP),
        right.pressing(Action.JUMP),
        right.pressing(Action.JUMP),
        left.pressing(Action.JUMP),
        left.pressing(Action.JUMP),
        left.pressing(Action.JUMP),
        InputFrame.NONE.pressing(Action.JUMP),
        right.pressing(Action.DASH),
        left.pressing(Action.DASH),
        InputFrame.moving(0, 1).pressing(Action.JUMP));
  }
}
